// A respite does not outlast its home. One that a closing has cut short has that home in `endedBy`.
import { childPaths, placementNotices, publishedPlacements } from '@hearth/children-contract';
import type { DataOf } from '@hearth/contracts';
import { publishedHomes, type homesClosing } from '@hearth/provider-records-contract';
import { findHome, fullReach, type Actor } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  is,
  isAnyOf,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { changesTo } from '@hearth/server/sections';
import { placementRows } from '../own-rows';
import { placementTable } from '../tables';
import { followStays } from './following';
import { historiesOf, presentPlacement, type History, type StoredStay } from './history';
import { outlastsHome, overlapping, reopened } from './rules';
import { lockChildren } from './save-stay';
import { tellOfRespite } from './tell-family';

const historyOfChild = async (tx: Db, id: string) =>
  found((await historiesOf(tx, fullReach, [id]))[0]);

const isCut = ({ endedBy, providerId }: StoredStay) => endedBy === providerId;

/** As it was booked, unless the child has gone without it or has another. */
function restored(respite: StoredStay, history: History): StoredStay {
  const whole = { ...reopened(respite), endedBy: null, plannedEnd: null };
  const isInTime = respite.canceled ? respite.beginDate > respite.today : !respite.ended;
  const isFree = !history.leftCare && !overlapping(whole, history.stays);
  return isCut(respite) && isInTime && isFree ? whole : respite;
}

/** One that has begun has the child, so it lasts until the home closes. */
function fitted(respite: StoredStay): StoredStay {
  const { beginDate, endDate, homeCloses, today, providerId } = respite;
  if (respite.closed || !homeCloses || !outlastsHome(respite)) return respite;
  const plannedEnd = isCut(respite) ? respite.plannedEnd : endDate;
  const cut = { ...respite, endedBy: providerId, plannedEnd };
  if (beginDate > today) return { ...cut, canceled: true, closed: true };
  const lastDay = homeCloses > today ? homeCloses : today;
  return lastDay < String(endDate) ? { ...cut, endDate: lastDay } : respite;
}

/** Says whether anything has changed. */
async function refit(tx: Db, actor: Actor, before: StoredStay, history: History) {
  const { id, version, childId, providerId } = before;
  const after = fitted(restored(before, history));
  const { canceled, endDate, closed, endedBy, plannedEnd } = after;
  const details = changesTo(before, { canceled, endDate });
  if (Object.keys(details).length === 0) return false;
  await tx.update(
    placementTable.entity,
    { id },
    { canceled, endDate, closed, endedBy, plannedEnd, version: version + 1 },
  );
  await audit(tx, actor, {
    ...{ action: 'record.update', section: placementTable.section.name },
    ...{ providerId, childId, subjectId: id, details },
  });
  await tellOfRespite(tx, after, canceled ? 'canceled' : before.canceled ? 'restored' : 'moved');
  return true;
}

/** The worker of the child's own home or, with none, of the one that closes. */
async function tellWorker(tx: Db, actor: Actor, stay: StoredStay, history: History) {
  const homeId = presentPlacement(history)?.providerId ?? stay.providerId;
  const home = found(await findHome(tx, found(homeId)));
  const path = stay.kind === 'Respite' ? childPaths.respites : childPaths.placementHistory;
  await notify(
    tx,
    { worker: home, childIds: [stay.childId] },
    {
      kind: placementNotices,
      title:
        stay.kind === 'Respite'
          ? { text: 'A respite has changed, because its home closes or has reopened' }
          : { text: 'A home that has a child is closing' },
      link: `${path}?child=${stay.childId}&provider=${home.id}`,
      about: stay.id,
      senderId: actor.caller?.id,
    },
  );
}

/** An event may come late, so this goes by each home's end date as it is now. */
export async function followClosing(tx: Db, { providerIds, by }: DataOf<typeof homesClosing>) {
  const [row, published] = [placementRows(), rowsOf(publishedPlacements)];
  const stays = await readAll(
    tx,
    select({
      ...pick(row, 'id', 'childId'),
      closes: lookUp(publishedHomes, 'endDate', row.providerId),
    })
      .from(row)
      .innerJoin(published, joinedOn(is(published.id, row.id)))
      .where(
        and(
          isAnyOf(row.providerId, providerIds),
          or(not(published.ended), is(row.endedBy, row.providerId)),
        ),
      ),
  );
  const childIds = [...new Set(stays.map(({ childId }) => childId))];
  await lockChildren(tx, childIds);
  for (const { id, childId, closes } of stays) {
    const history = await historyOfChild(tx, childId);
    const stay = found(history.stays.find((one) => one.id === id));
    const isNews = stay.kind === 'Respite' ? await refit(tx, by, stay, history) : closes !== null;
    if (isNews) await tellWorker(tx, by, stay, history);
  }
  await followStays(tx, by, childIds);
}
