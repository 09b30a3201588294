import type { Actor } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { closeOvertaken } from '../offers/closing';
import { followRequests } from '../respite/follow-requests';

/** Brings offers and respite requests in line with these children's stays, once a change to those is whole. */
export async function followStays(tx: Db, actor: Actor, childIds: string[]): Promise<void> {
  await followRequests(tx, actor, childIds);
  for (const id of childIds) await closeOvertaken(tx, actor, id);
}
