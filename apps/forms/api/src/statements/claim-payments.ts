import type { ValuesOf } from '@hearth/contracts';
import type { statementLines } from '@hearth/forms-contract';
import type { Db } from '@hearth/server/database';
import { groupBy } from '@hearth/server/transfer';

export type Line = ValuesOf<typeof statementLines.fields> & {
  id: string;
  providerId: string;
  externalId?: string | null;
};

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

export const LINE_COLUMNS = `id, provider_id AS "providerId", external_id AS "externalId", payment_date AS "paymentDate",
  child, service_type AS "serviceType", notes, amount, void_reason AS "voidReason"`;

export const MAY_NAME_CLAIM = 'M.?[0-9]{4}';

/** Those lines of some homes that may name a claim. */
export const linesAboutClaims = (db: Db, providerIds: string[]) =>
  db.query<Line[]>(
    `SELECT ${LINE_COLUMNS} FROM forms.statement_lines
     WHERE provider_id = ANY($1) AND concat_ws('|', service_type, notes, external_id) ~* '${MAY_NAME_CLAIM}'`,
    [providerIds],
  );

export async function claimsNamedBy(db: Db, lines: Line[]): Promise<Map<number, NamedClaim>> {
  const numbers = [...new Set(lines.flatMap(claimsNamedIn))];
  if (numbers.length === 0) return new Map();
  const claims = await db.query<NamedClaim[]>(
    'SELECT number, provider_id AS "providerId", total FROM forms.claims WHERE number = ANY($1)',
    [numbers],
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
