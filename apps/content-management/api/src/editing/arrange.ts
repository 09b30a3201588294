import {
  contentKinds,
  type Arranged,
  type Arranging,
  type KindName,
} from '@hearth/content-management-contract';
import { agencyToday } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, type Db } from '@hearth/server/database';
import { EVERY_STATE, Position } from '../items/entities';
import { binder, forState, inForce, itemsAt, listedUnder, orderOf } from '../items/queries';
import { withStatus } from './read-items';

/** All that an editor can put in order, as it now stands for readers. */
export function arrangement(db: Db, name: KindName, state?: string): Promise<Arranged[]> {
  const { bind, parameters } = binder();
  return db.query(
    `SELECT item.id, v.title, status FROM ${itemsAt(`coalesce(${inForce(bind(agencyToday()))}, item.version)`)} ${withStatus(bind)}
     WHERE ${listedUnder(name, bind)} AND ${state ? forState(bind(state)) : 'true'}
     ORDER BY ${orderOf(contentKinds[name], state)}`,
    parameters,
  );
}

/** What was added since the editor looked goes last, and what was deleted is passed over. */
export async function arrange(tx: Db, visit: Visit, name: KindName, { ids, state }: Arranging) {
  await lockFor(tx, `arranging ${name}`);
  const present = (await arrangement(tx, name, state)).map(({ id }) => id);
  const ordered = new Set([...ids.filter((id) => present.includes(id)), ...present]);
  await tx.upsert(
    Position,
    [...ordered].map((itemId, position) => ({ itemId, state: state ?? EVERY_STATE, position })),
    ['itemId', 'state'],
  );
  await audit(tx, visit, {
    action: 'content.update',
    section: name,
    details: { arranged: state ?? EVERY_STATE },
  });
}
