import { caseworkers, permission, type Caller } from '@hearth/contracts';

export const SEARCH_WAITING = permission('children:waiting', ['FosterHome', ...caseworkers]);
export const MATCH_HOMES = permission('children:match', caseworkers);
export const OPEN_WITH_REASON = permission('children:open', caseworkers);
export const REVIEW_OPENINGS = permission('children:review-openings', ['Supervisor', 'Admin']);
/** Who has opened a child's record. */
export const LIST_READINGS = permission('children:readings', caseworkers);
/** The offers that one home has had. */
export const READ_OFFERS = permission('offers:read', ['FosterHome', ...caseworkers]);
/** Staff log a call instead. */
export const ANSWER_OFFERS = permission('offers:answer', ['FosterHome']);

/** It can be used to bill in the child's name, and no review of a home needs it. */
export const seesMedicaidNumber = ({ roles }: Caller) => !roles.includes('Auditor');
/** Signing a month's doses, and being reminded of them. */
export const GIVE_DOSES = permission('doses:give', ['FosterHome']);
