import { formatCents, importQuestions, type ImportReport, type ImportRow } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { PlainError } from '@hearth/server/platform';
import { readFaults } from '@hearth/server/transfer';
import { kebabCase } from 'change-case';
import type { Invocation } from '../platform/invocation';

function rowText({ line, action, owner, heading, values }: ImportRow): string {
  const changes = values.map(({ label, from, to }) =>
    action === 'create'
      ? `${label}: ${to}`
      : `${label}: ${from ?? '(empty)'} -> ${to ?? '(empty)'}`,
  );
  const what = action === 'create' ? 'add' : `change ${heading}`;
  return `Line ${line}, ${owner}: ${what}. ${changes.join('; ')}`;
}

async function refuse(
  db: Db,
  { id, errorCount, questions }: ImportReport,
  { print }: Invocation,
): Promise<never> {
  for (let printed = 0; printed < errorCount;) {
    const errors = await readFaults(db, id, printed);
    if (errors.length === 0) break;
    for (const { line, column, message } of errors)
      print.error(`Line ${line}, ${column}: ${message}`);
    printed += errors.length;
  }
  const flags = questions.map(({ question }) =>
    importQuestions[question].options
      .map((answer) => `--${kebabCase(question)} ${answer}`)
      .join(' or '),
  );
  const asked = questions.reduce((sum, { lines }) => sum + lines, 0);
  const advice = [
    ...(errorCount > asked ? [`Fix ${errorCount === 1 ? 'this' : 'these'} and try again.`] : []),
    ...flags.map((either) => `Answer with ${either}.`),
  ];
  throw new PlainError(`Nothing was imported. ${advice.join(' ')}`);
}

/** Only the last line goes to standard output. */
export async function printReport(
  db: Db,
  report: ImportReport,
  invocation: Invocation,
): Promise<void> {
  const { print } = invocation;
  const { notices, saved, created, updated, unchanged, preview, totals } = report;
  for (const notice of notices) print.error(`Note: ${notice}`);
  if (report.errorCount > 0) await refuse(db, report, invocation);
  if (!saved) {
    for (const row of preview) print.error(rowText(row));
    const more = created + updated - preview.length;
    if (more > 0) print.error(`And ${more} more. --report FILE writes them all.`);
  }
  for (const { label, inFile, change } of totals)
    print.error(
      `${label}: ${formatCents(inFile)} in the file. The sum on record changes by ${formatCents(change)}.`,
    );
  print.log(
    saved
      ? `${created} added, ${updated} changed, ${unchanged} unchanged.`
      : `Dry run, nothing saved: ${created} to add, ${updated} to change, ${unchanged} unchanged.`,
  );
}
