import { can, isFamily, joinNames, READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import { claimReference, formKinds, type Claim, type ClaimSummary } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { iso, queryPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { openRequestOn, type DeskTopic } from '@hearth/server/requests';
import { payeeFacts } from './claim-document';
import { ClaimStep, StoredClaim, StoredRate, StoredTrip } from './entities';
import { flagsOf, type Claimed } from './flags';

/** Claims as a list shows them. Drafts have the same columns. */
const CLAIMS = `
  SELECT c.id, 'M-' || c.number AS reference, status, total, provider_id, batch_id, created_at, moved_at,
    ARRAY(SELECT DISTINCT name FROM forms.trips, unnest(child_names) name WHERE claim_id = c.id ORDER BY 1) AS "childNames"
  FROM forms.claims c`;

const summaries = (rows: string) => `
  SELECT c.*, ${iso('created_at')} AS "enteredAt", provider_id AS "providerId",
    (SELECT name FROM provider_records.published_homes WHERE id = c.provider_id) AS "providerName",
    ${openRequestOn('c.id', 'c.provider_id')}
  FROM (${rows}) c`;

async function pageOfClaims(...listing: Parameters<typeof queryPage>) {
  const page = await queryPage<ClaimSummary>(...listing);
  const items = page.items.map((claim) => ({
    ...claim,
    children: joinNames(claim.childNames) || null,
  }));
  return { ...page, items };
}

/** Contract Services sees children's names on claims, and a draft is no claim yet. */
export const seesDrafts = ({ caller }: HomeVisit) => can(caller, READ_CHILDREN);

export function listClaims(db: Db, visit: HomeVisit, query: PageQuery) {
  const drafts = `SELECT id, NULL, 'draft', NULL, provider_id, NULL, saved_at, saved_at, '{}' FROM forms.drafts d WHERE kind = 'mileage' AND NOT EXISTS (SELECT FROM forms.claims WHERE id = d.id)`;
  const select = `${summaries(seesDrafts(visit) ? `${CLAIMS} UNION ALL ${drafts}` : CLAIMS)} WHERE provider_id = $1`;
  return pageOfClaims(
    db,
    {
      select,
      orderBy: `status NOT IN ('draft', 'returned'), created_at DESC, id`,
      parameters: [visit.home.id],
    },
    query,
  );
}

export function listPayable(db: Db, query: PageQuery) {
  return pageOfClaims(
    db,
    {
      select: `${summaries(CLAIMS)} WHERE status = 'approved' AND batch_id IS NULL`,
      orderBy: 'moved_at, id',
      parameters: [],
    },
    query,
  );
}

export async function readClaim(
  db: Db,
  { home, caller }: HomeVisit,
  id: string,
): Promise<Claim | undefined> {
  const claim = await db.findOneBy(StoredClaim, { id, providerId: home.id });
  if (!claim) return undefined;
  const trips = await db.find(StoredTrip, { where: { claimId: id }, order: { position: 'ASC' } });
  const steps = await db.find(ClaimStep, { where: { claimId: id }, order: { id: 'ASC' } });
  const others = await db.query<Claimed[]>(
    `SELECT claim_id AS "claimId", position, date, "from", "to", number FROM forms.trips JOIN forms.claims c ON c.id = claim_id
     WHERE provider_id = $1 AND status <> 'denied' AND date = ANY($2)`,
    [home.id, trips.map(({ date }) => date)],
  );
  // Once a batch has the claim, nothing can be done about its rate.
  const rates = claim.batchId || claim.status === 'denied' ? [] : await db.find(StoredRate);
  return {
    ...claim,
    reference: claimReference(claim.number),
    payee: await payeeFacts(db, home),
    inBatch: claim.batchId !== null,
    trips: trips.map((trip) => ({
      ...trip,
      children: joinNames(trip.childNames),
      flags: isFamily(caller) ? [] : flagsOf(trip, others, home.state, rates),
    })),
    steps: steps.map((step) => ({ ...step, at: step.at.toISOString() })),
  };
}

/** A home's latest different trips, to repeat. */
export function pastTrips(db: Db, providerId: string): Promise<object[]> {
  return db.query(
    `SELECT * FROM (
       SELECT DISTINCT ON ("from", "to", purpose) date, child_ids AS "childIds", "from", "to", miles, round_trip AS "roundTrip", purpose, NULL AS "authorization"
       FROM forms.trips JOIN forms.claims c ON c.id = claim_id WHERE provider_id = $1 ORDER BY "from", "to", purpose, date DESC
     ) trip ORDER BY date DESC LIMIT 12`,
    [providerId],
  );
}

export const claimTopic: DeskTopic = {
  topic: formKinds.mileage,
  find: async (db, visit, { rowId }) => ({
    heading: rowId ? found(await readClaim(db, visit, rowId)).reference : undefined,
  }),
};
