import { childPaths, placementNotices, publishedStays } from '@hearth/children-contract';
import type { Phrase } from '@hearth/contracts';
import { isLivingThere } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  joinedOn,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { sql } from 'kysely';
import { asColumns, shareRespiteDays } from '../own-rows';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

export interface Respite {
  id: string;
  childId: string;
  beginDate: string;
  endDate: string | null;
}

/** The home where the child lives, unless it has asked for this respite, and so hears through its request. */
export function ownHomeOf(respite: Columns<Respite>) {
  const [own, request, member] = [
    rowsOf(publishedStays),
    rowsOf(StoredRespiteRequest),
    rowsOf(RespiteChild),
  ];
  const asked = select()
    .from(member)
    .innerJoin(
      request,
      joinedOn(is(request.id, member.requestId), is(request.providerId, own.providerId)),
    )
    .where(
      and(
        is(member.childId, own.childId),
        or(
          is(member.stayId, respite.id),
          and(is(request.state, 'asked'), shareRespiteDays(request, respite)),
        ),
      ),
    );
  return select(pick(own, 'providerId'))
    .from(own)
    .where(and(is(own.childId, respite.childId), isLivingThere(own), not(exists(asked))));
}

export async function tellOwnHome(tx: Db, respite: Respite, news: { title: Phrase; text: Phrase }) {
  const [id, childId] = [sql.val(respite.id), sql.val(respite.childId)];
  const [home] = await readAll(tx, ownHomeOf({ ...asColumns(respite), id, childId }));
  if (!home?.providerId) return;
  await notify(
    tx,
    { family: home.providerId },
    { ...news, kind: placementNotices, link: childPaths.respiteCare, about: respite.id },
  );
}
