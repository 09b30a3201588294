import { formatDay, type ImportReport, type Values } from '@hearth/contracts';
import { valuesBefore } from '../sections/changes';
import type { PlannedRow } from '../sections/ledger';
import type { ImportJob } from './import-job';
import { guardLaterEdits } from './later-edits';
import { matchLines } from './match-lines';
import { settleDoses } from './new-doses';
import { linePlanner } from './plan-line';
import { openPlan, type Plan } from './planned-rows';

function moneyTotals({ table: { section, ledger }, present }: ImportJob) {
  const sums = Object.entries(section.fields)
    .filter(([name, { kind }]) => kind === 'money' && present.includes(name))
    .map(([name, { label }]) => ({ name, label, inFile: 0, change: 0 }));
  const cents = (row: Values, name: string) =>
    (ledger?.counts(row) ?? true) ? Number(row[name] ?? 0) : 0;
  return {
    add({ row, changes }: PlannedRow): void {
      for (const sum of sums) {
        const before = changes ? cents({ ...row, ...valuesBefore(changes) }, sum.name) : 0;
        sum.inFile += cents(row, sum.name);
        sum.change += cents(row, sum.name) - before;
      }
    },
    list: (): ImportReport['totals'] =>
      sums.map(({ label, inFile, change }) => ({ label, inFile, change })),
  };
}

/** Without an end date, such a line may be an old one or may mean that it holds again. */
function refuseEnded({ present, findings, table }: ImportJob, rows: PlannedRow[]) {
  for (const { line, row } of present.includes('endDate') ? [] : rows) {
    if (!row['endDate']) continue;
    findings.complain(line, {
      field: table.section.key[0] ?? '',
      message: `This is on record with the end date ${formatDay(String(row['endDate']))}. Add an endDate column: leave its cell empty if this holds again, or repeat that date.`,
    });
  }
}

/** Applies the rules that are about more than one row. */
async function checkPlan(job: ImportJob, plan: Plan): Promise<void> {
  const { tx, table, findings } = job;
  const { checkImport, ledger, section } = table;
  if (!checkImport && !ledger && !section.dosesOf && !section.vital) return;
  for await (const rows of plan.inGroups()) {
    for (const { line, ...fault } of (await checkImport?.(tx, rows)) ?? [])
      findings.complain(line, fault);
    for (const remark of (await ledger?.remarks(tx, rows)) ?? []) findings.remark(remark);
    if (section.vital) refuseEnded(job, rows);
    if (section.dosesOf) await settleDoses(job, plan, rows);
    await findings.flush();
  }
}

/** Decides what the staged lines do to the table, and saves nothing. */
export async function planImport(job: ImportJob, advance: (rows: number) => void) {
  const plan = await openPlan(job.tx, job.table);
  const planLine = await linePlanner(job);
  const totals = moneyTotals(job);
  for await (const records of matchLines(job)) {
    const batch = records.flatMap((record) => {
      const planned = planLine(record);
      return planned ? { record, planned } : [];
    });
    const rows = await guardLaterEdits(job, batch);
    for (const row of rows) totals.add(row);
    await plan.add(rows);
    await job.findings.flush();
    advance(records.length);
  }
  await checkPlan(job, plan);
  return { plan, totals: totals.list() };
}
