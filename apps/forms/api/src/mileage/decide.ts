import { phrased } from '@hearth/contracts';
import {
  claimLabels,
  claimMoves,
  claimReference,
  formKinds,
  mileageNotices,
  type Decision,
} from '@hearth/forms-contract';
import type { HomeVisit, Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { ClaimStep, StoredClaim } from './entities';
import { requireClaimInReach } from './riders';

/** The one way in which staff change a claim's state: checked against the table, recorded, and told to the family. */
export async function moveClaim(
  tx: Db,
  visit: Visit,
  party: keyof typeof claimMoves,
  claim: StoredClaim,
  { version, status, note }: Decision,
) {
  const { id, providerId } = claim;
  const { caller } = visit;
  if (!claimMoves[party][claim.status]?.includes(status))
    throw new Problem(
      409,
      phrased('This claim is now: {{status, term}}.', { status: claimLabels[claim.status] }),
    );
  await updateVersion(
    tx,
    StoredClaim,
    { id, version, status: claim.status },
    { status, movedAt: new Date() },
  );
  await tx.insert(ClaimStep, { claimId: id, status, note, byId: caller.id, byName: caller.name });
  await audit(tx, visit, {
    action: 'claim.decide',
    providerId,
    section: 'mileage',
    subjectId: id,
    details: {
      reference: claimReference(claim.number),
      status: { from: claim.status, to: status },
    },
  });
  await notify(
    tx,
    { family: providerId },
    {
      kind: mileageNotices,
      title: {
        text: 'Mileage claim {{reference}}: {{status, term}}',
        values: { reference: claimReference(claim.number), status: claimLabels[status] },
      },
      text: status === 'returned' ? { text: 'It needs a change from you.' } : undefined,
      about: id,
      link: `${formKinds.mileage.paths.print}?id=${id}`,
    },
  );
}

export async function decide(
  tx: Db,
  visit: HomeVisit,
  party: 'field' | 'contracts',
  id: string,
  decision: Decision,
) {
  // So that no batch takes the claim while its approval is being taken back.
  if (party === 'contracts') await lockFor(tx, 'batches');
  const claim = found(await tx.findOneBy(StoredClaim, { id, providerId: visit.home.id }));
  await requireClaimInReach(tx, visit, id);
  if (claim.status === 'approved' && claim.batchId)
    throw new Problem(409, 'This claim is already in a batch.');
  const steps = await tx.find(ClaimStep, { where: { claimId: id }, order: { id: 'ASC' } });
  const approves = decision.status === 'field-approved' || decision.status === 'approved';
  if (
    approves &&
    steps.some(({ status, byId }) => status === 'submitted' && byId === visit.caller.id)
  ) {
    throw new Problem(403, 'You entered this claim, so someone else must approve it.');
  }
  if (
    decision.status === 'approved' &&
    claim.status === 'field-approved' &&
    steps.at(-1)?.byId === visit.caller.id
  ) {
    throw new Problem(403, 'You gave the first approval, so someone else must give the second.');
  }
  await moveClaim(tx, visit, party, claim, decision);
}
