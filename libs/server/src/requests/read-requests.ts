import {
  isAgency,
  isLink,
  linkName,
  requestReference,
  type Page,
  type RequestQuery,
  type RequestSummary,
  type RequestThread,
  type ThreadQuery,
  type Values,
} from '@hearth/contracts';
import { IsNull, Not } from 'typeorm';
import { nameKnownTo } from '../access/children';
import { aboutChild, type HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';
import { readAll, readOne, readValue } from '../database/read';
import { joinedOn, select, type RowFrom } from '../database/select';
import {
  and,
  compare,
  is,
  isNull,
  iso,
  jsonListOf,
  lookUp,
  not,
  onlyIf,
  scalar,
} from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { StoredFile } from '../files/file.entity';
import { found } from '../http/problem';
import { getRow } from '../sections/read-rows';
import { linkedView, namedBy } from '../sections/section-table';
import {
  deskTopic,
  isWithheld,
  messageInSight,
  readsAllOf,
  textInSight,
  viewerOf,
  visibleRequests,
  withholdsProposal,
  type Desk,
} from './desk';
import { Attachment, Message, RequestRecord } from './request.entities';
import { hasUnreadAnswer, unreadCount } from './unread';
import { promiseColumns } from './waiting';

function homeRequests(desk: Desk, visit: HomeVisit, request: Table<RequestRecord>) {
  const viewer = viewerOf(visit);
  const first = rowsOf(Message);
  return select({
    ...pick(
      request,
      'id',
      'number',
      'service',
      'kind',
      'section',
      'rowId',
      'rowHeading',
      'childId',
      'status',
      'length',
      'setAside',
      'createdBy',
    ),
    ...promiseColumns(request),
    whole: readsAllOf(desk, viewer, request),
    proposal: onlyIf(
      not(withholdsProposal(viewer, request)),
      request.proposal.$castTo<Values | null>(),
    ),
    childName: nameKnownTo(request.providerId, request.childId),
    unread: hasUnreadAnswer(viewer, request),
    seen: isNull(request.unseenFrom),
    unreadCount: unreadCount(desk, viewer, request),
    createdAt: iso(request.createdAt),
    description: textInSight(viewer, request, first),
  })
    .from(request)
    .innerJoin(first, joinedOn(is(first.id, request.id)))
    .where(and(is(request.providerId, visit.home.id), visibleRequests(desk, viewer, request)));
}

type Listed = RowFrom<typeof homeRequests>;

/** The newest first. */
function messagesOf(desk: Desk, visit: HomeVisit, id: string, { before, pageSize }: ThreadQuery) {
  const request = rowsOf(RequestRecord);
  const [message, attached, file] = [rowsOf(Message), rowsOf(Attachment), rowsOf(StoredFile)];
  const withheld = isWithheld(viewerOf(visit), request, message);
  const files = select({ list: jsonListOf(pick(file, 'id', 'name'), file.createdAt) })
    .from(attached)
    .innerJoin(file, joinedOn(is(file.id, attached.fileId)))
    .where(and(is(attached.messageId, message.id), withheld && not(withheld)));
  const messages = select({
    ...pick(message, 'id', 'position', 'authorId', 'authorName', 'fromStaff', 'outcome'),
    text: textInSight(viewerOf(visit), request, message),
    createdAt: iso(message.createdAt),
    files: scalar(files).$notNull(),
  })
    .from(request, message)
    .where(
      and(
        is(request.id, id),
        messageInSight(desk, viewerOf(visit), request, message),
        before !== undefined && compare(message.position, '<', before),
      ),
    )
    .orderBy(message.position, 'desc');
  return pageSize ? messages.limit(pageSize) : messages;
}

const summarize = (request: Listed) => ({
  ...request,
  reference: requestReference(request.number),
});

export async function listRequests(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  query: RequestQuery,
): Promise<Page<RequestSummary>> {
  const request = rowsOf(RequestRecord);
  const { status, section, child } = query;
  const listing = homeRequests(desk, visit, request)
    .where(
      and(
        status && is(request.status, status),
        section !== undefined && is(request.section, section),
        child && is(request.childId, child),
      ),
    )
    .orderBy('unread', 'desc')
    .orderBy(compare(request.status, '<>', 'open'))
    .orderBy(request.number, 'desc');
  const page = await queryPage(db, listing, query);
  return { ...page, items: page.items.map(summarize) };
}

/** A proposal reads like a row: each link has its name beside it. */
async function namedProposal(db: Db, desk: Desk, { proposal, section: name }: Listed) {
  const section = deskTopic(desk, name)?.table?.section;
  if (!proposal || !section) return null;
  const named = { ...proposal };
  for (const [property, field] of Object.entries(section.fields)) {
    if (!isLink(field) || !proposal[property]) continue;
    named[linkName(property)] = await readValue(
      db,
      lookUp(linkedView(section, field), namedBy(field), String(proposal[property])),
    );
  }
  return named;
}

/** A request without its messages. Throws unless the caller may read it. */
export function findRequest(db: Db, desk: Desk, visit: HomeVisit, id: string) {
  const request = rowsOf(RequestRecord);
  return readOne(db, homeRequests(desk, visit, request).where(is(request.id, id)));
}

export async function getThread(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  query: ThreadQuery = {},
): Promise<RequestThread> {
  const request = await findRequest(db, desk, visit, id);
  const wasClosed = () => db.existsBy(Message, { requestId: id, outcome: Not(IsNull()) });
  return {
    ...summarize(request),
    // That is between staff.
    setAside: request.setAside && isAgency(visit.caller),
    mayBeSetAside:
      request.whole &&
      request.status === 'open' &&
      (request.kind === 'message' || (await wasClosed())),
    proposal: await namedProposal(db, desk, request),
    messages: (await readAll(db, messagesOf(desk, visit, id, query))).toReversed(),
  };
}

/** Throws unless the caller may have this file of a thread. Returns the child that it is about, if any. */
export async function reachAttachment(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  fileId: string,
) {
  const { messages, section, childId, rowId, proposal } = await getThread(db, desk, visit, id);
  found(messages.flatMap(({ files }) => files).find((file) => file.id === fileId));
  // A proposed file that staff have since replaced may have been the wrong child's.
  const table = deskTopic(desk, section)?.table;
  if (table && rowId && !isAgency(visit.caller) && Object.values(proposal ?? {}).includes(fileId)) {
    const row = await getRow(db, table, aboutChild(visit, childId), rowId);
    found(Object.values(row).find((value) => value === fileId));
  }
  return childId;
}
