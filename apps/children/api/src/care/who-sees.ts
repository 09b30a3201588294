import { seesMedicaidNumber } from '@hearth/children-contract';
import { isAgency, type Row } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';

/** Caring for a child takes none of these. */
const FOR_STAFF = { caseNumber: null, county: null, state: null, seeksAdoption: false };

/** These are about the case, and not about a few days of care. */
const NOT_FOR_RESPITE = { tribe: null, permanencyGoal: null };

/** A child's details, less what is not for this caller. */
export const detailsFor = ({ caller, child }: ChildVisit, details: Row): Row => ({
  ...details,
  ...(!isAgency(caller) && FOR_STAFF),
  ...(child.respiteOnly && NOT_FOR_RESPITE),
  ...(!seesMedicaidNumber(caller) && { medicaidNumber: null }),
});
