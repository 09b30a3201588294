import type { FormRecord } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notFound } from '@hearth/server/http';
import { readDraft } from '../filing/drafts';
import { claimDocument } from './claim-document';
import { readClaim, seesDrafts } from './read-claims';

/** A claim as the form's screen needs it: a draft, a returned one's answers, or a document. */
export async function readClaimForm(db: Db, visit: HomeVisit, id: string): Promise<FormRecord> {
  const draft = seesDrafts(visit) ? await readDraft(db, 'mileage', visit, id) : null;
  const claim = await readClaim(db, visit, id);
  if (!draft && !claim) throw notFound();
  const step = claim?.steps.at(-1);
  if (!claim || claim.status === 'returned')
    return {
      draft,
      returnedBy: step && { name: step.byName, note: step.note },
      returned: claim && {
        trips: claim.trips.map((trip) => ({ ...trip, flags: undefined })),
        memberId: claim.memberId,
      },
      completed: null,
    };
  return {
    draft: null,
    completed: {
      reference: claim.reference,
      document: claimDocument(visit.home, claim),
      amended: false,
      notes: 0,
      ownEntry: false,
      review: null,
      flag: null,
    },
  };
}
