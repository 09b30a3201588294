import { formPaths, visitNotices } from '@hearth/forms-contract';
import { known, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notify, type Audience } from '@hearth/server/notices';
import { childrenIn } from '../filing/notices';
import { visitReference, type StoredVisit } from './entities';

const linkToVisit = ({ id, providerId }: { id: string; providerId: string }) =>
  `${formPaths.viewVisit}?id=${id}&provider=${providerId}`;

/** No notice holds more of a visit than its reference. */
export function tell(
  tx: Db,
  { caller }: HomeVisit,
  to: Audience,
  stored: StoredVisit,
  text: string,
  about = stored.id,
) {
  return notify(tx, to, {
    kind: visitNotices,
    title: { text, values: { reference: visitReference(stored) } },
    link: linkToVisit(stored),
    about,
    senderId: caller.id,
  });
}

/** A supervisor who wrote in it cannot approve it, so then those above are told. */
export async function askForApproval(tx: Db, visit: HomeVisit, stored: StoredVisit) {
  const { home } = visit;
  const childIds = await childrenIn(tx, { ...stored, childId: null });
  const typed = [stored.narrative, stored.concerns, stored.followUps, stored.addenda].join('\n');
  const { supervisor } = await known.addressees.answer(tx, home, childIds, typed);
  const wroteIt =
    'users' in supervisor && supervisor.users.every((id) => stored.writerIds.includes(id));
  const to = wroteIt ? { above: home, childIds, typed } : { supervisor: home, childIds, typed };
  await tell(tx, visit, to, stored, 'Please approve visit {{reference}}');
}

export async function tellWriters(tx: Db, visit: HomeVisit, stored: StoredVisit, text: string) {
  const users = stored.writerIds.filter((id) => id !== visit.caller.id);
  if (users.length > 0) await tell(tx, visit, { users }, stored, text);
}
