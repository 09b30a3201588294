import { formatDay, type Section, type Values } from '@hearth/contracts';
import { and, isAnyOf, not } from '../database/sql';
import { columnNamed } from '../database/tables';
import { changesTo, valuesBefore } from '../sections/changes';
import type { PlannedRow } from '../sections/ledger';
import type { ImportJob } from './import-job';
import { groupBy, keyText } from './match-rows';
import type { Plan } from './planned-rows';
import { isPlanned } from './staged';
import { readStored } from './stored-rows';

const doseText = ({ key, tellApart = [] }: Section, row: Values) =>
  [...key, ...tellApart]
    .map((name) => row[name])
    .filter(Boolean)
    .join(', ');

const timing = ({ tellApart = [] }: Section, row: Values) =>
  tellApart.map((name) => keyText(row[name])).join('');

/** Two doses that start in one file, for one time of day. Its order does not say which is the later. */
function askAboutTwins({ table: { section }, answers, findings }: ImportJob, doses: PlannedRow[]) {
  const field = section.dosesOf ?? '';
  const firstAt = new Map<string, PlannedRow>();
  const sorted = doses.toSorted((a, b) => a.line - b.line);
  for (const [index, dose] of sorted.entries()) {
    const when = timing(section, dose.row);
    const twin = when ? (firstAt.get(when) ?? firstAt.get('')) : index > 0 && sorted[0];
    if (!firstAt.has(when)) firstAt.set(when, dose);
    if (!twin) continue;
    const other = `"${doseText(section, twin.row)}" of line ${twin.line}`;
    const message = `Does the child take both "${doseText(section, dose.row)}" and ${other}? If not, give the old dose its endDate.`;
    findings.complain(dose.line, {
      field,
      message,
      ...(!answers.newDose && { question: 'newDose' }),
    });
  }
}

/** Instructions belong to their dose, so a new one inherits none. */
function remarkOnGaps({ table: { section }, findings }: ImportJob, dose: PlannedRow, old: Values) {
  const gaps = Object.entries(section.fields)
    .filter(([name, { kind }]) => kind === 'text' && old[name] && !dose.row[name])
    .map(([name, { label }]) => `${label} ("${String(old[name]).slice(0, 60)}")`);
  const text = `The new dose does not take over these from the old one: ${gaps.join(', ')}. Add those that still hold.`;
  if (gaps.length > 0) findings.remark({ line: dose.line, text });
}

/** Settles, for a batch, whether each dose that becomes current ends the one that is current now. */
export async function settleDoses(job: ImportJob, plan: Plan, rows: PlannedRow[]): Promise<void> {
  const { tx, table, present, answers, findings, today } = job;
  const { section, ownerKey } = table;
  const { dosesOf: field = '' } = section;
  const isCurrent = (row: Values) => !row['endDate'] || row['endDate'] > today;
  const wasCurrent = ({ row, changes }: PlannedRow) =>
    Boolean(changes && isCurrent({ ...row, ...valuesBefore(changes) }));
  const medicineOf = ({ row }: PlannedRow) => `${row[ownerKey]}${keyText(row[field])}`;

  for (const { line, row } of present.includes('endDate') ? [] : rows) {
    if (isCurrent(row)) continue;
    const text = `${doseText(section, row)} ended on ${formatDay(String(row['endDate']))}, and stays ended. To resume it, add an empty endDate column.`;
    findings.remark({ line, text });
  }
  if (answers.newDose === 'keep') return;

  const starting = rows.filter((one) => isCurrent(one.row) && !wasCurrent(one));
  for (const doses of groupBy(starting, medicineOf).values()) askAboutTwins(job, doses);
  const unlisted = await readStored(tx, table, (stored) =>
    and(
      isAnyOf(
        columnNamed<unknown>(stored, ownerKey),
        starting.map(({ row }) => row[ownerKey]),
      ),
      not(isPlanned(stored.id)),
    ),
  );
  const running = groupBy(
    [...rows, ...[...unlisted.values()].map(({ row }) => ({ line: 0, row, changes: {} }))].filter(
      (one) => isCurrent(one.row) && wasCurrent(one),
    ),
    medicineOf,
  );

  const ended = new Map<string, PlannedRow>();
  for (const dose of starting) {
    const when = timing(section, dose.row);
    const whenOf = ({ row }: PlannedRow) => timing(section, row);
    // A dose that the file lists too, for another time of day, is plainly meant to go on.
    const rivals = (running.get(medicineOf(dose)) ?? []).filter(
      (old) => !(old.line && when && whenOf(old) && whenOf(old) !== when),
    );
    const sameTime = rivals.filter((old) => whenOf(old) === when);
    const replaced = sameTime.length > 0 ? sameTime : rivals;
    const [old, another] = replaced;
    if (!old) continue;
    const olds = replaced.map(({ row }) => `"${doseText(section, row)}"`).join(' or ');
    if (!answers.newDose) {
      const message = `Does "${doseText(section, dose.row)}" replace ${olds}, or does the child take both?`;
      findings.complain(dose.line, { field, message, question: 'newDose' });
    } else if (another) {
      const message = `This could replace ${olds}. Add a line for the dose that ends, with its endDate.`;
      findings.complain(dose.line, { field, message });
    } else if (!ended.has(old.row.id)) {
      // The old one lasts until the new one begins.
      const days = [today, dose.row['beginDate'], old.row['beginDate']].filter(Boolean);
      const row = { ...old.row, endDate: days.toSorted().at(-1) ?? today };
      const changes = changesTo({ ...old.row, ...valuesBefore(old.changes ?? {}) }, row);
      remarkOnGaps(job, dose, old.row);
      // Under the new dose's line, so that the two are shown, and undone, together.
      ended.set(row.id, { line: dose.line, row, changes });
    }
  }
  await tx.query('DELETE FROM planned_rows WHERE id = ANY($1)', [[...ended.keys()]]);
  await plan.add([...ended.values()]);
}
