import {
  contentKinds,
  type Arranged,
  type Arranging,
  type KindName,
} from '@hearth/content-management-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { and, coalesce, lockFor, readAll, select, TODAY, type Db } from '@hearth/server/database';
import { EVERY_STATE, Position } from '../items/entities';
import { forState, inForce, isAt, listedUnder, orderOf, pair } from '../items/queries';
import { standingOf } from './read-items';

/** All that an editor can put in order, as it now stands for readers. */
export function arrangement(db: Db, name: KindName, state?: string): Promise<Arranged[]> {
  const shown = pair();
  const { item, version } = shown;
  const { status, joinTo } = standingOf(item);
  return readAll(
    db,
    joinTo(select({ id: item.id, title: version.title, status }).from(version, item))
      .where(
        and(
          isAt(shown, coalesce(inForce(item, TODAY), item.version)),
          listedUnder(name, shown),
          state && forState(version, state),
        ),
      )
      .orderBy(orderOf(contentKinds[name], shown, state)),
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
