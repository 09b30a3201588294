import { claimReference, formatCents, formatDay, statementLines } from '@hearth/contracts';
import {
  groupBy,
  keyText,
  type Db,
  type Ledger,
  type PlannedRow,
  type Remark,
} from '@hearth/server';
import {
  claimPayments,
  claimsNamedBy,
  claimsNamedIn,
  LINE_COLUMNS,
  linesAboutClaims,
  type Line,
} from './claim-payments';

type Planned = Omit<PlannedRow, 'row'> & { row: Line };

const homesOf = (rows: Planned[]) => [...new Set(rows.map(({ row }) => row.providerId))];
const isWritten = ({ changes }: Planned) => !changes || Object.keys(changes).length > 0;

async function moves(db: Db, rows: Planned[]): Promise<Remark[]> {
  const moved = rows.filter(({ changes }) => changes?.['providerId']);
  const homes = await db.query<{ id: string; home: string }[]>(
    `SELECT id, name || ' (' || number || ')' AS home FROM provider_records.published_homes WHERE id = ANY($1)`,
    [moved.flatMap(({ row, changes }) => [row.providerId, changes?.['providerId']?.from])],
  );
  const names = new Map<unknown, string>(homes.map(({ id, home }) => [id, home]));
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

/** A new line that resembles another may be a second payment, or a correction that lacks its id. */
async function lookalikes(db: Db, rows: Planned[]): Promise<Remark[]> {
  const added = rows.filter(({ changes, row }) => !changes && !row.voidReason);
  const inFile = new Set(rows.map(({ row }) => row.id));
  const stored = await db.query<Line[]>(
    `SELECT ${LINE_COLUMNS} FROM forms.statement_lines
     WHERE provider_id = ANY($1) AND payment_date = ANY($2) AND void_reason IS NULL`,
    [homesOf(added), [...new Set(added.map(({ row }) => row.paymentDate))]],
  );
  const serviceOf = ({ providerId, paymentDate, child, serviceType }: Line) =>
    JSON.stringify([providerId, paymentDate, keyText(child), keyText(serviceType)]);
  const wholeOf = (row: Line) =>
    JSON.stringify([serviceOf(row), row.amount, keyText(row.notes), row.beginDate, row.externalId]);
  const others = groupBy(
    stored.filter(({ id }) => !inFile.has(id)),
    serviceOf,
  );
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

/** Without an id or a column of the key, a second payment of one amount cannot be told from the first. */
function assumptions(rows: Planned[], present: string[]): Remark[] {
  const lacking = present.includes('recordId')
    ? []
    : statementLines.key.filter((name) => !present.includes(name));
  return rows.flatMap(({ line, row, changes }) => {
    const unsaid = changes ? lacking.flatMap((name) => row[name as keyof Line] ?? []) : [];
    if (unsaid.length === 0) return [];
    return {
      line,
      text: `It is taken for the stored ${formatCents(row.amount)} that also says "${unsaid.join('", "')}". If it is another payment, add the column that tells them apart.`,
    };
  });
}

async function claims(db: Db, rows: Planned[]): Promise<Remark[]> {
  const naming = rows.filter(
    (one) => isWritten(one) && !one.row.voidReason && claimsNamedIn(one.row).length > 0,
  );
  const stored = await linesAboutClaims(db, homesOf(naming));
  const inFile = new Set(rows.map(({ row }) => row.id));
  const lines = [...stored.filter(({ id }) => !inFile.has(id)), ...rows.map(({ row }) => row)];
  const named = await claimsNamedBy(db, lines);
  const payments = claimPayments(lines, named);

  function meaning(row: Line, number: number): string {
    const [claim, reference] = [named.get(number), claimReference(number)];
    if (claim?.providerId !== row.providerId)
      return `It names ${reference}, which is no claim of this home, and counts by itself.`;
    const total = formatCents(claim.total);
    const others = [...(payments.get(number) ?? [])].filter((one) => one !== row);
    if (row.amount === claim.total && others.length > 0)
      return `Another line already pays claim ${reference} (${total}), so this pays it again.`;
    return payments.get(number)?.has(row)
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

  async remarks(db, planned, present) {
    const rows = planned as unknown as Planned[];
    return [
      ...(await moves(db, rows)),
      ...(await lookalikes(db, rows)),
      ...assumptions(rows, present),
      ...(await claims(db, rows)),
      ...voids(rows),
    ];
  },
};
