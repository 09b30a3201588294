import {
  column,
  formatCents,
  joinNames,
  notingPhrases,
  type DocumentData,
  type PageQuery,
  type Translate,
} from '@hearth/contracts';
import { statements } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  countRows,
  derived,
  every,
  is,
  isAnyOf,
  isNull,
  joinedOn,
  not,
  NULL,
  onlyIf,
  pick,
  queryPage,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Db,
} from '@hearth/server/database';
import { notFound } from '@hearth/server/http';
import type { DeskTopic } from '@hearth/server/requests';
import { sql, type Expression } from 'kysely';
import { payeeFacts } from '../mileage/claim-document';
import { Batch, StoredClaim, StoredTrip } from '../mileage/entities';
import { reachOfPayments, ridersOf, tripInReach } from '../mileage/riders';
import { claimsPaidByLines, lineRows } from './claim-payments';
import { wordsOn } from './lines';

export const statementTopic: DeskTopic = {
  topic: statements,
  find: (_db, _visit, { rowId }) => (rowId ? Promise.reject(notFound()) : Promise.resolve({})),
};

/** A home's imported lines and paid trips, less the claims that are among the lines. */
function linesOf(visit: HomeVisit, paidByLines: number[]) {
  const [reach, providerId] = [reachOfPayments(visit), visit.home.id];
  const [line, claim, batch, trip] = [
    lineRows(),
    rowsOf(StoredClaim),
    rowsOf(Batch),
    rowsOf(StoredTrip),
  ];
  const [{ child, notes }, riders] = [
    wordsOn(reach, line),
    ridersOf(reach, claim.providerId, trip),
  ];
  const town = (name: Expression<string>) =>
    onlyIf(tripInReach(reach, claim.providerId, trip), name);
  const imported = select({
    ...pick(
      line,
      'paymentDate',
      'dueDate',
      'serviceType',
      'beginDate',
      'endDate',
      'units',
      'rate',
      'amount',
    ),
    notes,
    from: NULL.$castTo<string | null>(),
    to: NULL.$castTo<string | null>(),
    childNames: sql<string[]>`array_remove(ARRAY[${child}], NULL)`,
    onlyChild: child,
  })
    .from(line)
    .where(and(is(line.providerId, providerId), isNull(line.voidReason)));
  const driven = select({
    paymentDate: batch.paidOn.$notNull(),
    dueDate: NULL,
    serviceType: sql.lit('Mileage'),
    beginDate: trip.date,
    endDate: trip.date,
    units: sql<number>`${trip.miles} * (1 + ${trip.roundTrip}::int)`,
    rate: sql<number>`${trip.mills} / 1000.0`,
    amount: trip.amount,
    notes: sql<string>`'M-' || ${claim.number}`,
    from: town(trip.from),
    to: town(trip.to),
    childNames: riders.childNames,
    onlyChild: onlyIf(
      sql`cardinality(${trip.childIds}) = 1`,
      sql<string>`(${riders.childNames})[1]`,
    ),
  })
    .from(claim)
    .innerJoin(batch, joinedOn(is(batch.id, claim.batchId)))
    .innerJoin(trip, joinedOn(is(trip.claimId, claim.id)))
    .where(
      and(
        is(claim.providerId, providerId),
        is(claim.status, 'paid'),
        not(isAnyOf(claim.number, paidByLines)),
      ),
    );
  return derived(unionAll(imported, driven));
}

const sumOf = (amount: Expression<number>) => sql<number>`sum(${amount})`;

export async function listStatements(db: Db, visit: HomeVisit, query: PageQuery) {
  const line = linesOf(visit, await claimsPaidByLines(db, visit.home.id));
  return queryPage(
    db,
    select({ id: line.paymentDate, total: sumOf(line.amount), lines: countRows() })
      .from(line)
      .groupBy(line.paymentDate)
      .orderBy('id', 'desc'),
    query,
  );
}

const rates = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 3,
});

export async function writeStatement(
  db: Db,
  visit: HomeVisit,
  date: string,
  t: Translate,
): Promise<{ total: number; document: DocumentData }> {
  const { home } = visit;
  const paid = linesOf(visit, await claimsPaidByLines(db, home.id));
  const lines = await readAll(
    db,
    select(every(paid))
      .from(paid)
      .where(is(paid.paymentDate, date))
      .orderBy(sql`${paid.childNames}[1]`)
      .orderBy(paid.beginDate)
      .orderBy(paid.serviceType),
  );
  if (lines.length === 0) throw notFound();
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const day = (one: string | null | undefined) => (one ? t('{{date, day}}', { date: one }) : null);
  const document: DocumentData = {
    title: 'Payment statement',
    subtitle: t('{{date, day}}', { date }),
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
          t('{{entry, term}}', { entry: line.serviceType }),
          line.from && line.to
            ? t('{{reference}}, {{from}} to {{to}}', {
                reference: line.notes ?? '',
                from: line.from,
                to: line.to,
              })
            : line.notes,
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

/** For the screen, which translates it. */
export async function readStatement(db: Db, visit: HomeVisit, date: string) {
  const { t, phrasesIn } = notingPhrases();
  const { total, document } = await writeStatement(db, visit, date, t);
  return {
    total,
    document: { ...document, phrases: phrasesIn(document), asTyped: ['Child', 'Notes'] },
  };
}

export async function yearTotals(db: Db, visit: HomeVisit, year: number) {
  const line = linesOf(visit, await claimsPaidByLines(db, visit.home.id));
  const by = (name: Expression<string | null>) =>
    readAll(
      db,
      select({ name, total: sumOf(line.amount) })
        .from(line)
        .where(is(sql<number>`extract(year FROM ${line.paymentDate})`, year))
        .groupBy(name)
        .orderBy('name'),
    );
  const months = await by(sql`to_char(${line.paymentDate}, 'YYYY-MM')`);
  return {
    months,
    children: await by(line.onlyChild),
    total: months.reduce((sum, { total }) => sum + total, 0),
  };
}
