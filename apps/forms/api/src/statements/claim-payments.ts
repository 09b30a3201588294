import { statementLines } from '@hearth/forms-contract';
import {
  and,
  isAnyOf,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
  type Selected,
} from '@hearth/server/database';
import { groupBy } from '@hearth/server/transfer';
import { sql, type Expression } from 'kysely';
import { StoredClaim } from '../mileage/entities';
import { ownRows } from '../own-rows';

export type Line = Selected<ReturnType<typeof lineColumns>>;

export interface NamedClaim {
  number: number;
  providerId: string;
  total: number;
}

/** Also as "m2004" or "M 2004". */
const REFERENCE = /\bM[\s\p{Pd}]?(\d{4,9})\b/giu;

export function claimsNamedIn({ serviceType, notes, externalId }: Line): number[] {
  const found = [serviceType, notes, externalId].join('|').matchAll(REFERENCE);
  return [...new Set([...found].map(([, number]) => Number(number)))];
}

export const lineRows = () => ownRows(statementLines);

export const lineColumns = (line: ReturnType<typeof lineRows>) =>
  pick(
    line,
    'id',
    'providerId',
    'externalId',
    'paymentDate',
    'beginDate',
    'child',
    'serviceType',
    'notes',
    'amount',
    'voidReason',
  );

export const mayNameClaim = (text: Expression<string>) => sql<boolean>`${text} ~* 'M.?[0-9]{4}'`;

/** Those lines of some homes that may name a claim. */
export function linesAboutClaims(db: Db, providerIds: string[]): Promise<Line[]> {
  const line = lineRows();
  return readAll(
    db,
    select(lineColumns(line))
      .from(line)
      .where(
        and(
          isAnyOf(line.providerId, providerIds),
          mayNameClaim(sql`concat_ws('|', ${line.serviceType}, ${line.notes}, ${line.externalId})`),
        ),
      ),
  );
}

export async function claimsNamedBy(db: Db, lines: Line[]): Promise<Map<number, NamedClaim>> {
  const numbers = [...new Set(lines.flatMap(claimsNamedIn))];
  if (numbers.length === 0) return new Map();
  const stored = rowsOf(StoredClaim);
  const claims = await readAll(
    db,
    select(pick(stored, 'number', 'providerId', 'total'))
      .from(stored)
      .where(isAnyOf(stored.number, numbers)),
  );
  return new Map(claims.map((claim) => [claim.number, claim]));
}

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/**
 * The lines that are each claim's payment, by the claim's number. They name it, are of its home and
 * come to its total: one line for it, one line for several claims, or one day's lines for its trips.
 */
export function claimPayments(lines: Line[], claims: Map<number, NamedClaim>) {
  const mentions = lines
    .filter(({ amount, voidReason }) => amount > 0 && !voidReason)
    .flatMap((line) => {
      const named = claimsNamedIn(line)
        .flatMap((number) => claims.get(number) ?? [])
        .filter(({ providerId }) => providerId === line.providerId);
      const paysAll = line.amount === sum(named.map(({ total }) => total));
      return named.map((claim) => ({ line, claim, whole: paysAll || line.amount === claim.total }));
    });

  const payments = new Map<number, Set<Line>>();
  const days = groupBy(mentions, ({ line, claim }) => `${claim.number} ${line.paymentDate}`);
  for (const ofDay of days.values()) {
    const paid = sum(ofDay.map(({ line }) => line.amount));
    for (const { line, claim, whole } of ofDay) {
      if (whole || paid === claim.total)
        payments.set(claim.number, (payments.get(claim.number) ?? new Set<Line>()).add(line));
    }
  }
  return payments;
}

/** The numbers of a home's claims whose payment is among its imported lines. */
export async function claimsPaidByLines(db: Db, providerId: string): Promise<number[]> {
  const lines = await linesAboutClaims(db, [providerId]);
  return [...claimPayments(lines, await claimsNamedBy(db, lines)).keys()];
}
