import { defineEvent, type Caller } from '@hearth/contracts';

/** Staff have given a pass's credit to another adult. */
export const creditMoved = defineEvent<{ passId: string }>('credit.moved', ['content-management']);

/** The homes of a broadcast that come after this one have yet to be told. */
export const broadcastDue = defineEvent<{ id: string; after?: string }>('broadcast.due', [
  'provider-records',
]);

/** The checklist of one home, or of the next few that need it, is to be looked over. */
export const reviewDue = defineEvent<{ providerId?: string }>('checklists.review', [
  'provider-records',
]);

/** A lead has been made a home. It is to be marked so, and these members are to be invited. */
export const leadApplied = defineEvent<{
  leadId: string;
  providerId: string;
  memberIds: string[];
  by: { caller: Caller; ip: string | null };
}>('lead.applied', ['forms', 'gateway']);
/** The last day on which a reference could answer has passed. */
export const referenceDue = defineEvent<{ id: string; date: string }>('reference.due', [
  'provider-records',
]);

/** These homes have been given an end date or another one, or have lost it. */
export const homesClosing = defineEvent<{
  providerIds: string[];
  by: { caller: Caller | null; ip: string | null };
}>('homes.closing', ['children']);
