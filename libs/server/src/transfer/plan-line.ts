import { randomUUID } from 'node:crypto';
import { emptyValue, ruleErrors, type Values } from '@hearth/contracts';
import { placeReader } from '../places/read-places';
import { changesTo, isEmpty, type Changes } from '../sections/changes';
import type { PlannedRow } from '../sections/ledger';
import type { StoredRow } from '../sections/stored-row';
import { RECORD_ID } from './columns';
import type { Fault } from './findings';
import { lackingKey } from './fit-section';
import type { ImportJob } from './import-job';
import type { MatchedLine } from './match-lines';
import { correctedNamesake, isSamePerson } from './same-person';

/** Leaves out what only looks like a change: our own id, and an id that lost its leading zeros. */
function withoutEchoes(stored: StoredRow, { values, either }: MatchedLine): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => {
      const before = stored[name];
      if (name === either?.field || (name === 'externalId' && value === stored.id)) return false;
      return !(typeof before === 'string' && before.replace(/^0+/, '') === value);
    }),
  );
}

/** Without a column of the key, a line may be taken for a row that is another. */
function keyFault(job: ImportJob, stored: StoredRow, changes: Changes) {
  const field = job.table.section.key.find(
    (name) => !job.present.includes(name) && stored[name] !== null,
  );
  // In a ledger, a line that changes nothing may be a second payment.
  if (!field || (isEmpty(changes) && !job.table.ledger)) return undefined;
  const label = job.table.section.fields[field]?.label;
  const message = `A stored row fits this line but for its ${label?.toLowerCase()}, and the file has no such column. Add it, to say whether they are the same.`;
  return { field, message };
}

/** Decides what a line does to the table. A column that the file lacks is left as it is. */
export async function linePlanner(job: ImportJob) {
  const { table, present, findings } = job;
  const { section, ledger } = table;
  const { fields } = section;
  const readPlaces = await placeReader(job.tx, fields);
  const empty = Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, emptyValue(field)]),
  );
  const lacking = lackingKey(section, present);
  const neededForNew = Object.keys(fields).filter((name) =>
    fields[name]?.required
      ? !present.includes(name)
      : lacking.includes(name) && !ledger && name !== 'beginDate',
  );
  const keyColumn = section.key.find((name) => present.includes(name)) ?? '';

  function planNew({ line, values, either, today = job.today }: MatchedLine) {
    const read = readPlaces(values);
    const row = { ...empty, id: randomUUID(), version: 1, ...read.values };
    const faults = [
      either,
      ...neededForNew.map((field) => ({
        field,
        message: [
          'A new row needs this column, and the file has none.',
          fields[field]?.missing ?? [],
        ]
          .flat()
          .join(' '),
      })),
      ...read.errors,
      ...ruleErrors(fields, row, today),
    ];
    return { planned: { line, row }, faults };
  }

  function planChange(record: MatchedLine, stored: StoredRow) {
    const { line, either, named, today = job.today } = record;
    const read = readPlaces(withoutEchoes(stored, record), stored);
    const values = ledger ? ledger.amend(stored, read.values) : read.values;
    const changes = changesTo(stored, values);
    const row = { ...stored, ...values };
    const faults = [
      named && either?.ids.includes(String(stored[either.field])) ? undefined : either,
      named ? undefined : keyFault(job, stored, changes),
      ...read.errors,
      // A row that the file only repeats is not judged again, so an export always imports back.
      ...(isEmpty(changes) ? [] : ruleErrors(fields, row, today)),
    ];
    return { planned: { line, row, changes }, faults };
  }

  return (record: MatchedLine): PlannedRow | undefined => {
    const { line, match, named } = record;
    if (match && 'conflict' in match) {
      findings.complain(line, { field: named ? RECORD_ID : keyColumn, message: match.conflict });
      return undefined;
    }
    const stored =
      match && ('stored' in match ? match.stored : correctedNamesake(job, record, match));
    if (stored && (named || table.ownerKey === 'id') && !isSamePerson(job, record, stored))
      return { line, row: stored, changes: {} };

    const { planned, faults } = stored ? planChange(record, stored) : planNew(record);
    for (const fault of faults satisfies (Fault | undefined)[])
      if (fault) findings.complain(line, { field: fault.field, message: fault.message });
    return planned;
  };
}
