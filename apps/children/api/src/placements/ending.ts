import { placementEnded, type PlacementEnd } from '@hearth/children-contract';
import type { ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { historyOf, openRespites, type StoredStay } from './history';
import type { Proposed } from './rules';
import { saveStay, settleCutRespites } from './save-stay';
import { tellOfRespite } from './tell-family';

export type Ending = Pick<PlacementEnd, 'endDate'> &
  Partial<Pick<PlacementEnd, 'reasonForMove' | 'reasonShared' | 'behaviors' | 'mistaken'>>;

/** From this moment the stay gives its home no way to the child's records. One that has not begun is canceled. */
export async function closeStay(
  tx: Db,
  visit: ChildVisit,
  stay: StoredStay,
  { endDate, mistaken = false, ...notes }: Ending,
  endedBy: string | null = null,
): Promise<void> {
  const { id, kind, beginDate, today } = stay;
  const canceled = !mistaken && (stay.canceled || beginDate > today);
  const neverWas = mistaken || canceled;
  if (!neverWas && endDate > today)
    throw refuse('endDate', 'End a placement on the day that the child leaves, not before');
  const asPlanned = kind === 'Respite' ? stay.endDate : beginDate;
  await saveStay(
    tx,
    visit,
    stay,
    { ...notes, mistaken, canceled, endDate: neverWas ? asPlanned : endDate },
    { closed: true, ...(!stay.ended && { endedBy, plannedEnd: stay.endDate }) },
  );
  if (kind === 'Primary' && (!stay.ended || mistaken))
    await raise(tx, placementEnded, { placementId: id });
  if (kind === 'Respite' && !stay.ended && (neverWas || endDate !== stay.endDate))
    await tellOfRespite(tx, stay, neverWas ? 'canceled' : 'shortened');
}

/** Ends, or cancels, the open respites that `which` picks, on account of a placement. */
export async function closeRespites(
  tx: Db,
  visit: ChildVisit,
  { day, placementId }: { day: string; placementId: string | null },
  which: (respite: StoredStay) => boolean,
): Promise<void> {
  for (const respite of openRespites(await historyOf(tx, visit)).filter(which)) {
    const { beginDate, today } = respite;
    const endDate = day > today ? today : day < beginDate ? beginDate : day;
    await closeStay(tx, visit, respite, { endDate }, placementId);
  }
}

/** The respites that staff chose or, if they were not asked, those that have not begun. */
export const chosen = (ids?: string[]) => (respite: StoredStay) =>
  ids?.some((id) => id.toLowerCase() === respite.id) ?? respite.beginDate > respite.today;

/** A home gives no respite to a child who lives in it. */
export const supersededBy = (placement: Proposed) => (respite: StoredStay) =>
  placement.providerId !== null &&
  respite.providerId === placement.providerId &&
  (placement.beginDate <= respite.today || placement.beginDate <= respite.beginDate);

/** Ends the present placement, with the chosen respites and any that would keep the record open to its home. */
export async function leaveHome(
  tx: Db,
  visit: ChildVisit,
  placement: StoredStay,
  { cancelRespites, ...ending }: Ending & Pick<PlacementEnd, 'cancelRespites'>,
  endedBy?: string,
): Promise<void> {
  await closeStay(tx, visit, placement, ending, endedBy);
  await settleCutRespites(
    tx,
    (await historyOf(tx, visit)).stays.map(({ id }) => id),
  );
  await closeRespites(
    tx,
    visit,
    { day: ending.endDate, placementId: placement.id },
    (respite) => chosen(cancelRespites)(respite) || supersededBy(placement)(respite),
  );
}
