import {
  column,
  formatCents,
  formatDay,
  joinNames,
  type DocumentData,
  type PageQuery,
  type ValuesOf,
} from '@hearth/contracts';
import { statements, type statementLines } from '@hearth/forms-contract';
import type { Home } from '@hearth/server/access';
import { queryPage, type Db } from '@hearth/server/database';
import { notFound } from '@hearth/server/http';
import type { DeskTopic } from '@hearth/server/requests';
import { payeeFacts } from '../mileage/claim-document';
import { claimsPaidByLines } from './claim-payments';

export const statementTopic: DeskTopic = {
  topic: statements,
  find: (_db, _visit, { rowId }) => (rowId ? Promise.reject(notFound()) : Promise.resolve({})),
};

/** The imported lines and paid trips of the home `$1`, less the claims `$2`, which are among the lines. */
const LINES = `
  SELECT payment_date AS "paymentDate", due_date AS "dueDate", array_remove(ARRAY[child], NULL) AS "childNames",
    service_type AS "serviceType", notes, begin_date AS "beginDate", end_date AS "endDate", units, rate, amount,
    child AS "onlyChild"
  FROM forms.statement_lines WHERE provider_id = $1 AND void_reason IS NULL
  UNION ALL
  SELECT paid_on, NULL, child_names, 'Mileage', 'M-' || c.number || ', ' || "from" || ' to ' || "to", date, date,
    miles * (1 + round_trip::int), mills / 1000.0, amount, CASE cardinality(child_ids) WHEN 1 THEN child_names[1] END
  FROM forms.claims c JOIN forms.batches b ON b.id = batch_id JOIN forms.trips ON claim_id = c.id
  WHERE c.provider_id = $1 AND status = 'paid' AND c.number <> ALL($2)`;

const parametersFor = async (db: Db, providerId: string) => [
  providerId,
  await claimsPaidByLines(db, providerId),
];

export async function listStatements(db: Db, providerId: string, query: PageQuery) {
  const select = `SELECT "paymentDate" AS id, sum(amount) AS total, count(*) AS lines FROM (${LINES}) line GROUP BY 1`;
  const parameters = await parametersFor(db, providerId);
  return queryPage(db, { select, orderBy: 'id DESC', parameters }, query);
}

const rates = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 3,
});
const day = (date: string | null | undefined) => (date ? formatDay(date) : null);

export async function readStatement(
  db: Db,
  home: Home,
  date: string,
): Promise<{ total: number; document: DocumentData }> {
  const lines = await db.query<
    (ValuesOf<typeof statementLines.fields> & { childNames: string[] })[]
  >(
    `SELECT * FROM (${LINES}) line WHERE "paymentDate" = $3 ORDER BY "childNames"[1], "beginDate", "serviceType"`,
    [...(await parametersFor(db, home.id)), date],
  );
  if (lines.length === 0) throw notFound();
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const document: DocumentData = {
    title: 'Payment statement',
    subtitle: formatDay(date),
    landscape: true,
    blocks: [
      {
        kind: 'facts',
        facts: [
          ...(await payeeFacts(db, home)),
          { label: 'Payment due date', value: day(lines.find(({ dueDate }) => dueDate)?.dueDate) },
        ],
      },
      {
        kind: 'table',
        columns: [
          column('Child', 1.6),
          column('Type of service', 1.5),
          column('Notes', 2.4),
          column('Begin date', 1),
          column('End date', 1),
          column('Units', 0.6, true),
          column('Rate', 0.8, true),
          column('Amount', 1, true),
        ],
        rows: lines.map((line) => [
          joinNames(line.childNames) || null,
          line.serviceType,
          line.notes,
          day(line.beginDate),
          day(line.endDate),
          line.units?.toString() ?? null,
          line.rate === null ? null : rates.format(line.rate),
          formatCents(line.amount),
        ]),
        total: formatCents(total),
      },
    ],
  };
  return { total, document };
}

export async function yearTotals(db: Db, providerId: string, year: number) {
  const parameters = [...(await parametersFor(db, providerId)), year];
  const by = (name: string) =>
    db.query<{ name: string | null; total: number }[]>(
      `SELECT ${name} AS name, sum(amount) AS total FROM (${LINES}) line WHERE extract(year FROM "paymentDate") = $3 GROUP BY 1 ORDER BY 1`,
      parameters,
    );
  const months = await by(`to_char("paymentDate", 'YYYY-MM')`);
  return {
    months,
    children: await by('"onlyChild"'),
    total: months.reduce((sum, { total }) => sum + total, 0),
  };
}
