// Who may know whom a trip was for.
import { can } from '@hearth/contracts';
import { PAY_MILEAGE } from '@hearth/forms-contract';
import { namesSealedChild, type Reach, type Visit } from '@hearth/server/access';
import {
  and,
  exists,
  hasRows,
  is,
  isAnyOf,
  not,
  or,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { StoredClaim, StoredTrip } from './entities';

/** Those who pay, and have no caseload, read the names on every home's claims and statements. A worker reads their own cases'. */
export const reachOfPayments = ({
  caller,
  reach,
}: Pick<Visit, 'reach'> & { caller: Parameters<typeof can>[0] }): Reach =>
  reach.worker && !can(caller, PAY_MILEAGE) ? reach : { ...reach, cases: 'all' };

/** Its home is in the caseload, or each of its children has been opened. */
export const tripInReach = (
  { cases, children }: Reach,
  providerId: Expression<string>,
  trip: Table<StoredTrip>,
) =>
  and(
    cases !== 'all' && or(isAnyOf(providerId, cases), sql`${trip.childIds} <@ ${children}::uuid[]`),
  );

export function claimInReach(reach: Reach, claim: Table<StoredClaim>) {
  const trip = rowsOf(StoredTrip);
  const beyond = select()
    .from(trip)
    .where(and(is(trip.claimId, claim.id), not(tripInReach(reach, claim.providerId, trip))));
  return and(reach.cases !== 'all' && not(exists(beyond)));
}

export async function requireClaimInReach(db: Db, visit: Visit, id: string) {
  const [reach, claim] = [reachOfPayments(visit), rowsOf(StoredClaim)];
  const beyond = select()
    .from(claim)
    .where(and(is(claim.id, id), not(claimInReach(reach, claim))));
  if (reach.cases !== 'all' && (await hasRows(db, beyond)))
    throw new Problem(
      403,
      'This claim is about a child outside your caseload. Open the child’s record with a reason first.',
    );
}

/**
 * A trip with a sealed child is still approved and paid, so only its children are left out, and a purpose that names one.
 * All of them are, since its names are not in the order of its ids.
 */
export function ridersOf(reach: Reach, providerId: Expression<string>, trip: Table<StoredTrip>) {
  const { cases, sealed } = reach;
  const hidden = or(
    sql`${trip.childIds} && ${sealed.children}::uuid[]`,
    not(tripInReach(reach, providerId, trip)),
  );
  const shown = (list: RawBuilder<string[]>) =>
    cases === 'all' && sealed.children.length === 0
      ? list
      : sql<string[]>`CASE WHEN ${hidden} THEN '{}' ELSE ${list} END`;
  return {
    childIds: shown(trip.childIds),
    childNames: shown(trip.childNames),
    purpose: sql<string>`CASE WHEN ${namesSealedChild(reach, providerId, trip.purpose)} THEN '' ELSE ${trip.purpose} END`,
  };
}
