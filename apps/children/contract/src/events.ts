import { defineEvent } from '@hearth/contracts';

/** Of primary placements, not of respites. */
export const placementStarted = defineEvent<{
  placementId: string;
  by: { id: string; name: string; ip: string | null };
}>('placement.started', ['children', 'agreements', 'provider-records']);

export const placementEnded = defineEvent<{ placementId: string }>('placement.ended', [
  'children',
  'agreements',
  'provider-records',
]);

/** Its end, or the move that ended it, was undone. */
export const placementRestored = defineEvent<{ placementId: string }>('placement.restored', [
  'children',
  'agreements',
  'provider-records',
]);

/** Raised for the time of an offer's deadline, which may have moved by then. */
export const offerDue = defineEvent<{ offerId: string; deadline: string }>('offer.due', [
  'children',
]);
