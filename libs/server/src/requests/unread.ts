import { can, isAgency, MARK_REQUESTS_READ } from '@hearth/contracts';
import { sql } from 'kysely';
import { LessThanOrEqual } from 'typeorm';
import { known } from '../access/known';
import type { HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { execute } from '../database/read';
import { joinedOn, select, unionAll } from '../database/select';
import {
  and,
  coalesce,
  compare,
  countRows,
  exists,
  is,
  isSet,
  onlyIf,
  scalar,
} from '../database/sql';
import { derived, pick, rowsOf, type Table } from '../database/tables';
import { markNoticesRead } from '../notices/inbox';
import type { Viewer } from '../todos/source';
import { messageInSight, type Desk } from './desk';
import { Message, ReadMark, RequestRecord } from './request.entities';

/** Someone who is new to a thread, such as a cover or a new login, has only what their side has yet to deal with. */
function firstUnread(viewer: Viewer, request: Table<RequestRecord>) {
  const mark = rowsOf(ReadMark);
  const next = select({ next: sql<number>`${mark.position} + 1` })
    .from(mark)
    .where(and(is(mark.requestId, request.id), is(mark.userId, viewer.id)));
  const waiting = onlyIf(is(request.status, 'open'), request.waitingFrom);
  return coalesce(scalar(next), isAgency(viewer) ? waiting : request.unseenFrom);
}

/** How many messages one person has not read. Someone who only looks on, such as an auditor, has none. */
export function unreadCount(desk: Desk, viewer: Viewer, request: Table<RequestRecord>) {
  if (!can(viewer, MARK_REQUESTS_READ)) return sql.lit<number>(0);
  const message = rowsOf(Message);
  return scalar(
    select({ count: countRows() })
      .from(message)
      .where(
        and(
          messageInSight(desk, viewer, request, message),
          compare(message.position, '>=', firstUnread(viewer, request)),
        ),
      ),
  ).$notNull();
}

/** Staff have written since this caregiver looked or, as staff see it, since anyone in the family did. */
export function hasUnreadAnswer(viewer: Viewer, request: Table<RequestRecord>) {
  if (isAgency(viewer)) return isSet(request.unseenFrom);
  const message = rowsOf(Message);
  return exists(
    select()
      .from(message)
      .where(
        and(
          is(message.requestId, request.id),
          message.fromStaff,
          // What staff have sent in the family's name is no news to it.
          sql`${message.position} IS DISTINCT FROM ${request.waitingFrom}`,
          compare(message.position, '>=', firstUnread(viewer, request)),
        ),
      ),
  );
}

/** Gives each of the home's logins, and its worker, a mark before a new message, so that it stays unread for them whoever else reads it. */
export async function keepUnread(tx: Db, { id, providerId, length, unseenFrom }: RequestRecord) {
  const [login, member] = [rowsOf(known.logins.answer), rowsOf(known.members.answer)];
  const [home, request] = [rowsOf(known.homes.answer), rowsOf(RequestRecord)];
  const family = select({ id: login.id, next: sql<number>`${unseenFrom}::integer` })
    .from(member)
    .innerJoin(login, joinedOn(is(login.memberId, member.id)))
    .where(is(member.providerId, providerId));
  const worker = select({
    ...pick(home, 'workerUserId'),
    next: onlyIf(is(request.status, 'open'), request.waitingFrom),
  })
    .from(home, request)
    .where(and(is(home.id, providerId), is(request.id, id), isSet(home.workerUserId)));
  const reader = derived(unionAll(family, worker));
  await execute(
    tx,
    sql`INSERT INTO shared.request_read_marks (request_id, user_id, position)
      SELECT ${id}::uuid, ${reader.id}, coalesce(${reader.next} - 1, ${length}) FROM ${reader}
      ON CONFLICT DO NOTHING`,
  );
}

/** A mark never moves back, so a slow tab cannot make anything unread again. */
export async function markRead(
  db: Db,
  { caller }: Pick<HomeVisit, 'caller'>,
  id: string,
  position: number,
) {
  await execute(
    db,
    sql`INSERT INTO shared.request_read_marks AS mark (request_id, user_id, position)
      VALUES (${id}, ${caller.id}, ${position})
      ON CONFLICT (request_id, user_id) DO UPDATE SET position = greatest(mark.position, excluded.position)`,
  );
  await markNoticesRead(db, caller.id, id);
  if (!isAgency(caller))
    await db.update(RequestRecord, { id, length: LessThanOrEqual(position) }, { unseenFrom: null });
}
