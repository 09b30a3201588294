import {
  isAgency,
  isLink,
  linkName,
  requestReference,
  type Page,
  type RequestQuery,
  type RequestSummary,
  type RequestThread,
  type Values,
} from '@hearth/contracts';
import { nameKnownTo } from '../access/children';
import { aboutChild, type HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';
import { readAll, readOne, readValue } from '../database/read';
import { joinedOn, select, type RowFrom } from '../database/select';
import { and, compare, is, iso, isSet, jsonListOf, lookUp, scalar } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { StoredFile } from '../files/file.entity';
import { found } from '../http/problem';
import { getRow } from '../sections/read-rows';
import { linkedView } from '../sections/section-table';
import { deskTopic, visibleRequests, type Desk } from './desk';
import { Attachment, Message, RequestRecord } from './request.entities';

function homeRequests(
  desk: Desk,
  { caller, reach, home }: HomeVisit,
  request: Table<RequestRecord>,
) {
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
    ),
    proposal: request.proposal.$castTo<Values | null>(),
    childName: nameKnownTo(request.providerId, request.childId),
    unread: isSet(request.unreadSince),
    createdAt: iso(request.createdAt),
    description: first.text,
  })
    .from(request)
    .innerJoin(first, joinedOn(is(first.id, request.id)))
    .where(
      and(is(request.providerId, home.id), visibleRequests(desk, { ...caller, reach }, request)),
    );
}

type Listed = RowFrom<typeof homeRequests>;

function messagesOf(requestId: string) {
  const [message, attached, file] = [rowsOf(Message), rowsOf(Attachment), rowsOf(StoredFile)];
  const files = select({ list: jsonListOf(pick(file, 'id', 'name'), file.createdAt) })
    .from(attached)
    .innerJoin(file, joinedOn(is(file.id, attached.fileId)))
    .where(is(attached.messageId, message.id));
  return select({
    ...pick(message, 'id', 'authorId', 'authorName', 'fromStaff', 'text', 'outcome'),
    createdAt: iso(message.createdAt),
    files: scalar(files).$notNull(),
  })
    .from(message)
    .where(is(message.requestId, requestId))
    .orderBy(message.createdAt);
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
      lookUp(linkedView(section, field), 'name', String(proposal[property])),
    );
  }
  return named;
}

export async function getThread(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
): Promise<RequestThread> {
  const stored = rowsOf(RequestRecord);
  const request = await readOne(db, homeRequests(desk, visit, stored).where(is(stored.id, id)));
  return {
    ...summarize(request),
    proposal: await namedProposal(db, desk, request),
    messages: await readAll(db, messagesOf(id)),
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
