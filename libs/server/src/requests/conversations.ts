import {
  requestReference,
  type Conversation,
  type ConversationQuery,
  type Page,
  type Phrase,
} from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { nameKnownTo } from '../access/children';
import { homeInReach } from '../access/in-reach';
import { known } from '../access/known';
import type { Visit } from '../access/visit';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';
import { select } from '../database/select';
import { and, compare, isAnyOf, iso, jsonOf, lookUp, scalar } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import type { Viewer } from '../todos/source';
import { messageInSight, textInSight, viewerOf, visibleRequests, type Desk } from './desk';
import { Message, RequestRecord } from './request.entities';
import { unreadCount } from './unread';
import { promiseColumns } from './waiting';

const LINE_LENGTH = sql.lit(120);

/** The start of a text, on one line. */
export function lineOf(text: Expression<string>) {
  const flat = sql`regexp_replace(${text}, '[[:space:]]+', ' ', 'g')`;
  return sql<string>`CASE WHEN length(${flat}) > ${LINE_LENGTH} THEN left(${flat}, ${LINE_LENGTH}) || '…' ELSE ${flat} END`;
}

export const quoted = (line: string): Phrase =>
  line ? { text: '“{{line}}”', values: { line } } : { text: 'Attachment' };

/** The newest message that the viewer may read: of all, or of those from staff. */
export function lastMessage(
  desk: Desk,
  viewer: Viewer,
  request: Table<RequestRecord>,
  { fromStaff = false } = {},
) {
  const message = rowsOf(Message);
  const last = jsonOf({
    ...pick(message, 'authorId', 'authorName', 'outcome'),
    line: lineOf(textInSight(viewer, request, message)),
    at: iso(message.createdAt),
  });
  return scalar(
    select({ last })
      .from(message)
      .where(and(messageInSight(desk, viewer, request, message), fromStaff && message.fromStaff))
      .orderBy(message.position, 'desc')
      .limit(sql.lit(1)),
  );
}

/** The threads of some homes or of all, the one with the newest message first. */
export async function listConversations(
  db: Db,
  desk: Desk,
  visit: Visit,
  homes: string[] | undefined,
  query: ConversationQuery,
): Promise<Page<Conversation>> {
  const [request, viewer] = [rowsOf(RequestRecord), viewerOf(visit)];
  const unread = unreadCount(desk, viewer, request);
  const listing = select({
    ...pick(request, 'id', 'number', 'service', 'providerId'),
    ...pick(request, 'kind', 'section', 'rowHeading', 'status'),
    ...promiseColumns(request),
    providerName: lookUp(known.homes.answer, 'name', request.providerId).$notNull(),
    childName: nameKnownTo(request.providerId, request.childId),
    unreadCount: unread,
    last: lastMessage(desk, viewer, request).$notNull(),
    lastOfStaff: lastMessage(desk, viewer, request, { fromStaff: true }),
  })
    .from(request)
    .where(
      and(
        homes && isAnyOf(request.providerId, homes),
        homeInReach(visit.reach, request.providerId),
        visibleRequests(desk, viewer, request),
        query.show === 'unread' && compare(unread, '>', 0),
      ),
    )
    .orderBy(request.lastAt, 'desc')
    .orderBy(request.number, 'desc');
  const page = await queryPage(db, listing, query);
  const items = page.items.map(({ number, lastOfStaff, ...item }) => ({
    ...item,
    reference: requestReference(number),
    withName: lastOfStaff?.authorName ?? null,
  }));
  return { ...page, items };
}
