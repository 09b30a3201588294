import { placementRestored, type PlacementEnd } from '@hearth/children-contract';
import type { ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { chosen, closeRespites, closeStay, supersededBy } from './ending';
import { historyOf, movedFrom, type History, type StoredStay } from './history';
import { reopened, tookPlace, whyNotReopen } from './rules';
import { saveStay, takeStay } from './save-stay';
import { tellOfRespite } from './tell-family';

async function reopen(tx: Db, visit: ChildVisit, stay: StoredStay): Promise<void> {
  const { id, kind, today } = stay;
  const open = reopened(stay);
  await saveStay(
    tx,
    visit,
    stay,
    {
      canceled: false,
      mistaken: false,
      endDate: open.endDate,
      reasonForMove: null,
      reasonShared: false,
    },
    { closed: false, endedBy: null, plannedEnd: null },
  );
  if (kind === 'Respite') return tellOfRespite(tx, open, 'restored');
  await raise(tx, placementRestored, { placementId: id });
  await closeRespites(tx, visit, { day: today, placementId: id }, supersededBy(stay));
  await restoreRespites(tx, visit, id);
}

/** Brings back the respites that a placement ended, as far as their days are still to come and free. */
async function restoreRespites(tx: Db, visit: ChildVisit, placementId: string): Promise<void> {
  const history = await historyOf(tx, visit);
  const respite = history.stays.find(
    (one) =>
      one.kind === 'Respite' &&
      one.endedBy === placementId &&
      !one.mistaken &&
      !whyNotReopen(one, history),
  );
  if (!respite) return;
  await reopen(tx, visit, respite);
  await restoreRespites(tx, visit, placementId);
}

/** Takes back the end of a placement or a respite, with all that the end changed. */
export async function reopenStay(tx: Db, visit: ChildVisit, id: string, version: number) {
  const { stay, history } = await takeStay(tx, visit, id, version);
  const obstacle = whyNotReopen(stay, history);
  if (obstacle) throw new Problem(409, obstacle);
  await reopen(tx, visit, stay);
}

/** The placement that gets its days back if this one is undone. */
export function restoredByUndoing(stay: StoredStay, history: History): StoredStay | undefined {
  const earlier = movedFrom(history, stay);
  if (!earlier || !tookPlace(stay)) return undefined;
  if (stay.ended)
    return !earlier.canceled && earlier.endDate === stay.beginDate ? earlier : undefined;
  const stays = history.stays.filter(({ id }) => id !== stay.id);
  return whyNotReopen(earlier, { ...history, stays }) ? undefined : earlier;
}

/** A stay that was entered by mistake never was, so what it ended goes on. */
export async function undoStay(
  tx: Db,
  visit: ChildVisit,
  { stay, history }: { stay: StoredStay; history: History },
  { endDate, cancelRespites }: PlacementEnd,
): Promise<void> {
  const earlier = restoredByUndoing(stay, history);
  await closeStay(tx, visit, stay, { endDate, mistaken: true });
  if (stay.kind === 'Respite') return;
  if (stay.ended) {
    // The child has left since, so the earlier placement lasts until then and no longer.
    if (earlier)
      await saveStay(tx, visit, earlier, { endDate: stay.endDate }, { endedBy: stay.endedBy });
    return;
  }
  const unwanted = chosen(cancelRespites ?? (earlier ? [] : undefined));
  await closeRespites(tx, visit, { day: stay.today, placementId: null }, unwanted);
  if (earlier) await reopen(tx, visit, earlier);
  await restoreRespites(tx, visit, stay.id);
}
