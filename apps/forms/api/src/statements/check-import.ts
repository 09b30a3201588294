import { formatCents, formatDay } from '@hearth/contracts';
import { claimReference } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  isAnyOf,
  isNull,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import type { Ledger, PlannedRow, Remark } from '@hearth/server/sections';
import { groupBy, isPlanned, keyText, plannedRows } from '@hearth/server/transfer';
import { sql } from 'kysely';
import {
  claimPayments,
  claimsNamedBy,
  claimsNamedIn,
  lineColumns,
  lineRows,
  linesAboutClaims,
  mayNameClaim,
  type Line,
} from './claim-payments';

type Planned = Omit<PlannedRow, 'row'> & { row: Line };

const homesOf = (rows: Planned[]) => [...new Set(rows.map(({ row }) => row.providerId))];
const isWritten = ({ changes }: Planned) => !changes || Object.keys(changes).length > 0;

async function moves(db: Db, rows: Planned[]): Promise<Remark[]> {
  const moved = rows.filter(({ changes }) => changes?.['providerId']);
  const stored = rowsOf(publishedHomes);
  const ids = moved.flatMap(({ row, changes }) => [
    row.providerId,
    String(changes?.['providerId']?.from),
  ]);
  const homes = await readAll(
    db,
    select(pick(stored, 'id', 'name', 'number'))
      .from(stored)
      .where(isAnyOf(stored.id, ids)),
  );
  const names = new Map<unknown, string>(
    homes.map(({ id, name, number }) => [id, `${name} (${number})`]),
  );
  return moved.map(({ line, row, changes }) => ({
    line,
    text: `It moves from ${names.get(changes?.['providerId']?.from)} to ${names.get(row.providerId)}.`,
  }));
}

const voids = (rows: Planned[]): Remark[] =>
  rows.flatMap(({ line, row, changes }) => {
    if (row.voidReason) return { line, text: `It is void, and on no statement: ${row.voidReason}` };
    return changes?.['voidReason']
      ? { line, text: 'It was void. As corrected, it counts again.' }
      : [];
  });

const serviceOf = ({ providerId, paymentDate, child, serviceType }: Line) =>
  JSON.stringify([providerId, paymentDate, keyText(child), keyText(serviceType)]);
const wholeOf = (row: Line) =>
  JSON.stringify([serviceOf(row), row.amount, keyText(row.notes), row.beginDate, row.externalId]);

/** A new line that resembles another may be a second payment, or a correction that lacks its id. */
async function lookalikes(db: Db, rows: Planned[]): Promise<Remark[]> {
  const added = rows.filter(({ changes, row }) => !changes && !row.voidReason);
  const kept = lineRows();
  const days = sql`(SELECT * FROM unnest(${added.map(({ row }) => row.providerId)}::uuid[], ${added.map(({ row }) => row.paymentDate)}::date[]))`;
  const stored = await readAll(
    db,
    select(lineColumns(kept))
      .from(kept)
      .distinctOn([kept.providerId, kept.paymentDate, kept.child, kept.serviceType])
      .where(
        and(
          sql`(${kept.providerId}, ${kept.paymentDate}) IN ${days}`,
          isNull(kept.voidReason),
          not(isPlanned(kept.id)),
        ),
      ),
  );
  const others = groupBy(stored, serviceOf);
  const twins = groupBy(rows, ({ row }) => wholeOf(row));

  return added.flatMap(({ line, row }) => {
    const twin = twins.get(wholeOf(row))?.find((one) => one.line !== line);
    const [other] = others.get(serviceOf(row)) ?? [];
    if (twin && twin.line < line)
      return { line, text: `It repeats line ${twin.line}, and counts as another payment.` };
    if (!other) return [];
    return {
      line,
      text: `It is added beside the ${formatCents(other.amount)} for ${other.serviceType} of ${formatDay(other.paymentDate)}. If it corrects that line, void that one.`,
    };
  });
}

/** Those lines of some homes that may name a claim, as the whole file would leave them. */
async function linesAfterImport(db: Db, providerIds: string[]): Promise<Line[]> {
  const stored = await linesAboutClaims(db, providerIds);
  const row = rowsOf(plannedRows);
  const replaced = await readAll(
    db,
    select(pick(row, 'id'))
      .from(row)
      .where(
        isAnyOf(
          row.id,
          stored.map(({ id }) => id),
        ),
      ),
  );
  const planned = await readAll(
    db,
    select({ record: row.record.$castTo<Line>() })
      .from(row)
      .where(and(isAnyOf(row.owner, providerIds), mayNameClaim(sql`${row.record}::text`))),
  );
  const inFile = new Set(replaced.map(({ id }) => id));
  return [...stored.filter(({ id }) => !inFile.has(id)), ...planned.map(({ record }) => record)];
}

async function claims(db: Db, rows: Planned[]): Promise<Remark[]> {
  const naming = rows.filter(
    (one) => isWritten(one) && !one.row.voidReason && claimsNamedIn(one.row).length > 0,
  );
  const lines = await linesAfterImport(db, homesOf(naming));
  const named = await claimsNamedBy(db, lines);
  const payments = claimPayments(lines, named);

  function meaning(row: Line, number: number): string {
    const [claim, reference] = [named.get(number), claimReference(number)];
    if (claim?.providerId !== row.providerId)
      return `It names ${reference}, which is no claim of this home, and counts by itself.`;
    const total = formatCents(claim.total);
    const paying = [...(payments.get(number) ?? [])];
    const others = paying.filter(({ id }) => id !== row.id);
    if (row.amount === claim.total && others.length > 0)
      return `Another line already pays claim ${reference} (${total}), so this pays it again.`;
    return paying.length > others.length
      ? `It stands in for claim ${reference} (${total}), which counts once.`
      : `It is not the payment of claim ${reference} (${total}), and counts beside it.`;
  }
  return naming.flatMap(({ line, row }) =>
    claimsNamedIn(row).map((number) => ({ line, text: meaning(row, number) })),
  );
}

export const statementLedger: Ledger = {
  amount: 'amount',

  /** A void line stays void when its file comes again, unless that corrects who was paid what, or when. */
  amend(stored, values) {
    const corrected = ['providerId', 'paymentDate', 'amount'].some(
      (name) => name in values && values[name] !== stored[name],
    );
    const kept = corrected ? null : (stored['voidReason'] ?? null);
    return { ...values, voidReason: values['voidReason'] ?? kept };
  },

  counts: (row) => !row['voidReason'],

  together: (row) => wholeOf(row as unknown as Line),

  async remarks(db, planned) {
    const rows = planned as unknown as Planned[];
    return [
      ...(await moves(db, rows)),
      ...(await lookalikes(db, rows)),
      ...(await claims(db, rows)),
      ...voids(rows),
    ];
  },
};
