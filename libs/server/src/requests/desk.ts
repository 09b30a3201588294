import {
  can,
  deskNames,
  deskReaders,
  isAgency,
  READ_CHILDREN,
  rowHeading,
  WITHHELD,
  type DeskName,
  type NewRequest,
  type Section,
  type Topic,
  type Values,
} from '@hearth/contracts';
import { sql } from 'kysely';
import { reachChild } from '../access/children';
import { namesSealedChild, textsIn } from '../access/names-in-text';
import { caseInReach, homeInReach, notSealed } from '../access/in-reach';
import type { Reach } from '../access/reach';
import type { HomeVisit, Visit } from '../access/visit';
import type { Db } from '../database/database';
import { select } from '../database/select';
import {
  ago,
  and,
  compare,
  exists,
  is,
  isAmong,
  isSet,
  not,
  or,
  type Condition,
} from '../database/sql';
import { rowsOf } from '../database/tables';
import type { Table } from '../database/tables';
import { notFound, refuse } from '../http/problem';
import { getRow, isHiddenRow } from '../sections/read-rows';
import type { SectionTable } from '../sections/section-table';
import type { Viewer } from '../todos/source';
import { Message, type RequestRecord } from './request.entities';

/** Something that a service takes requests about. */
export interface DeskTopic {
  topic: Topic;
  /** Where the topic is a record section, into which a proposal can be accepted. */
  table?: SectionTable;
  /** Its requests are as private as the children of the home. */
  ofCases?: boolean;
  /** Throws unless the caller may ask about this row, or about the topic as a whole. */
  find(
    db: Db,
    visit: HomeVisit,
    request: Pick<NewRequest, 'childId' | 'rowId'>,
  ): Promise<{ childId?: string; heading?: string }>;
}

/** One service's share of the requests: those about what it owns. */
export interface Desk {
  service: DeskName;
  topics: DeskTopic[];
  takesMessages?: boolean;
  /** Where a family may lose sight of its own requests. */
  familySees?: (request: Table<RequestRecord>) => Condition;
}

export const deskTopic = ({ topics }: Desk, name: string | null | undefined) =>
  topics.find(({ topic }) => topic.name === name);

/** A family never sees a request about a row that it may not see. */
export const familySees = (desk: Desk, request: Table<RequestRecord>) =>
  and(
    desk.familySees?.(request),
    ...desk.topics.map(
      ({ table }) => table?.section.staffOnly && not(isHiddenRow(table.section, request.rowId)),
    ),
  );

const caseDesks = deskNames.filter((name) => deskReaders[name] === READ_CHILDREN);

/** A message is where a family writes about a child, so it is as private as one that names a child. */
export function isAboutCase(request: Table<RequestRecord>, desk?: Desk) {
  const topics = desk?.topics.filter(({ ofCases }) => ofCases) ?? [];
  return or(
    isSet(request.childId),
    is(request.kind, 'message'),
    isAmong(request.service, caseDesks),
    ...topics.map(({ topic }) => is(request.section, topic.name)),
  );
}

export const requestInReach = (reach: Reach, request: Table<RequestRecord>, desk?: Desk) =>
  and(
    or(not(isAboutCase(request, desk)), caseInReach(reach, request, request.createdAt)),
    not(namesSealedChild(reach, request.providerId, request.rowHeading)),
  );

/** Whoever takes a family's call can pass it on to the home's worker, and see that it has arrived. */
const isJustSent = ({ id, reach }: Viewer, request: Table<RequestRecord>) =>
  and(
    is(request.createdBy, id),
    compare(request.createdAt, '>', ago('12 hours')),
    homeInReach(reach, request.providerId),
    notSealed(reach, request.childId),
  );

/** Whether a viewer's reach takes in a request, of whichever service. */
export const requestInSight = (viewer: Viewer, request: Table<RequestRecord>, desk?: Desk) =>
  or(requestInReach(viewer.reach, request, desk), isJustSent(viewer, request));

/** Whoever passed a message on reads what others add, unless that may speak of a child who is sealed from them. */
const isWhollyInSight = (desk: Desk, { reach }: Viewer, request: Table<RequestRecord>) =>
  and(
    reach.sealed.children.length > 0 && requestInReach({ ...reach, cases: 'all' }, request, desk),
  );

export const messageInSight = (
  desk: Desk,
  viewer: Viewer,
  request: Table<RequestRecord>,
  message: Table<Message>,
) =>
  and(
    is(message.requestId, request.id),
    or(is(message.authorId, viewer.id), isWhollyInSight(desk, viewer, request)),
  );

/** Someone else's message names a child who is sealed from the viewer, as one about a sibling may. */
export const isWithheld = (
  { id, reach }: Viewer,
  request: Table<RequestRecord>,
  message: Table<Message>,
) =>
  reach.sealed.children.length > 0 &&
  and(
    compare(message.authorId, '<>', id),
    namesSealedChild(reach, request.providerId, message.text),
  );

export const withholdsProposal = ({ id, reach }: Viewer, request: Table<RequestRecord>) =>
  and(
    namesSealedChild(reach, request.providerId, textsIn(request.proposal)),
    compare(request.createdBy, '<>', id),
  );

/** The viewer reads all that waits for an answer in it. */
export function readsAllOf(desk: Desk, viewer: Viewer, request: Table<RequestRecord>) {
  const message = rowsOf(Message);
  const withheld = select()
    .from(message)
    .where(
      and(
        is(message.requestId, request.id),
        // The first is dated by another clock than its request.
        sql<boolean>`${message.createdAt} >= ${request.openedAt} - interval '1 minute'`,
        isWithheld(viewer, request, message),
      ),
    );
  return and(
    isWhollyInSight(desk, viewer, request),
    viewer.reach.sealed.children.length > 0 &&
      not(or(exists(withheld), withholdsProposal(viewer, request))),
  );
}

export function textInSight(
  viewer: Viewer,
  request: Table<RequestRecord>,
  message: Table<Message>,
) {
  const withheld = isWithheld(viewer, request, message);
  return withheld
    ? sql<string>`CASE WHEN ${withheld} THEN ${WITHHELD} ELSE ${message.text} END`
    : message.text;
}

export const viewerOf = ({ caller, reach }: Visit): Viewer => ({ ...caller, reach });

export function visibleRequests(desk: Desk, viewer: Viewer, request: Table<RequestRecord>) {
  return and(
    is(request.service, desk.service),
    !can(viewer, READ_CHILDREN) && not(isAboutCase(request, desk)),
    requestInSight(viewer, request, desk),
    !isAgency(viewer) && familySees(desk, request),
  );
}

export const isStaffOnly = ({ staffOnly }: Section, row: Values) =>
  staffOnly?.values.includes(String(row[staffOnly.field])) ?? false;

export function tableTopic(table: SectionTable): DeskTopic {
  const { section } = table;
  const find: DeskTopic['find'] = async (db, visit, { childId, rowId }) => {
    if (section.owner === 'child' && !childId) throw refuse('childId', 'Name the child');
    const child =
      section.owner === 'child' && childId ? await reachChild(db, visit, childId) : undefined;
    if (section.notForRespite && child?.respiteOnly) throw notFound();
    const row = rowId ? await getRow(db, table, { ...visit, child }, rowId) : undefined;
    // The request shows to the whole home, so it must not name a row that the home may not see.
    if (row && isStaffOnly(section, row))
      throw refuse('rowId', 'The family cannot see this row, so edit it directly');
    return { childId: child?.id, heading: row && rowHeading(section, row) };
  };
  return { topic: section, table, find };
}
