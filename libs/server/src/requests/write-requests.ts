import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  fileIdsOf,
  isAgency,
  proposalFields,
  rowHeading,
  statusesBefore,
  valuesSchema,
  type Fields,
  type NewRequest,
  type Outcome,
  type Reply,
  type RequestThread,
  type Values,
} from '@hearth/contracts';
import { In } from 'typeorm';
import { hasLicense } from '../access/homes';
import { aboutChild, type HomeVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { lockFor, type Db } from '../database/database';
import { requireOwnUploads } from '../files/attaching';
import { changedSinceSent, fieldErrors, invalid, Problem, refuse } from '../http/problem';
import { checkValues } from '../sections/check-values';
import type { SectionTable } from '../sections/section-table';
import { refuseTwin } from '../sections/twins';
import { createRow } from '../sections/write-rows';
import { deskTopic, isStaffOnly, type Desk } from './desk';
import { getThread } from './read-requests';
import { tellOfLatestMessage } from './request-notices';
import { Attachment, Message, RequestRecord } from './request.entities';

type Posted = Reply & { outcome?: Outcome['status'] };

function parseValues(fields: Fields, entered: unknown): Values {
  const { data, error } = valuesSchema(fields).safeParse(entered ?? {});
  if (error) throw invalid(fieldErrors(error.issues));
  return data as Values;
}

/** True when this very message is already in the thread: a double tap, or a retry on a weak signal. */
async function alreadyPosted(tx: Db, visit: HomeVisit, requestId: string, posted: Posted) {
  await lockFor(tx, posted.id);
  const earlier = await tx.findOneBy(Message, { id: posted.id });
  if (!earlier) return false;
  const attached = await tx.findBy(Attachment, { messageId: posted.id });
  const same = isDeepStrictEqual(
    [earlier.requestId, earlier.authorId, earlier.text, earlier.outcome],
    [requestId, visit.caller.id, posted.text, posted.outcome ?? null],
  );
  if (same && posted.fileIds.every((id) => attached.some(({ fileId }) => fileId === id)))
    return true;
  throw changedSinceSent();
}

/** Adds a message with its files, audit row and mail, and returns the thread. */
async function post(tx: Db, desk: Desk, visit: HomeVisit, requestId: string, posted: Posted) {
  const { caller, home } = visit;
  const { id, text, outcome, fileIds } = posted;
  await tx.insert(Message, {
    id,
    requestId,
    text,
    outcome: outcome ?? null,
    // Not the transaction's start: it may have waited for a reply that began later.
    createdAt: () => 'clock_timestamp()',
    authorId: caller.id,
    authorName: caller.name,
    fromStaff: isAgency(caller),
  });
  for (const fileId of new Set(fileIds)) await tx.insert(Attachment, { messageId: id, fileId });

  const thread = await getThread(tx, desk, visit, requestId);
  await audit(tx, visit, {
    action: `request.${outcome ?? (id === requestId ? 'open' : 'reply')}`,
    providerId: home.id,
    childId: thread.childId,
    section: thread.section,
    subjectId: requestId,
  });
  await tellOfLatestMessage(tx, desk, visit, thread);
  return thread;
}

/** The section, child, row and proposal of a new request, as far as its kind has them. */
async function subjectOf(tx: Db, desk: Desk, visit: HomeVisit, request: NewRequest) {
  const { kind, rowId } = request;
  const topic = kind === 'message' ? undefined : deskTopic(desk, request.section);
  const section = topic?.table?.section;
  const fields =
    kind === 'addition' && section
      ? proposalFields(section, await hasLicense(tx, visit.home.id))
      : undefined;
  if (kind === 'message' && !desk.takesMessages)
    throw refuse('kind', 'Ask for an update or an addition');
  if (kind !== 'message' && !topic) throw refuse('section', 'Name one of our sections');
  if (kind !== 'update' && rowId) throw refuse('rowId', 'Only an update has a row');
  if (!fields && request.proposal) throw refuse('proposal', 'This request takes no proposal');
  if (!topic) return { section: null, proposal: null, fileIds: [] };

  const { childId, heading } = await topic.find(tx, visit, request);
  const proposal =
    section && fields
      ? await checkValues(tx, section, visit, parseValues(fields, request.proposal))
      : null;
  if (section && proposal && isStaffOnly(section, proposal))
    throw refuse(section.staffOnly?.field ?? '', 'This kind is for staff alone. Choose another');
  return {
    section: topic.topic.name,
    childId,
    rowId,
    proposal,
    rowHeading: heading || (section && proposal && rowHeading(section, proposal)) || null,
    fileIds: fields && proposal ? fileIdsOf(fields, proposal) : [],
  };
}

/** Makes the proposed row. */
async function store(
  tx: Db,
  table: SectionTable,
  visit: HomeVisit,
  { id, childId, proposal }: RequestRecord,
  more: Values = {},
) {
  const values = parseValues(table.section.fields, { ...proposal, ...more });
  const row = await createRow(
    tx,
    table,
    aboutChild(visit, childId),
    { ...values, id: randomUUID() },
    { ...proposal },
  );
  await tx.update(RequestRecord, { id }, { rowId: row.id });
}

export async function openRequest(tx: Db, desk: Desk, visit: HomeVisit, request: NewRequest) {
  const { id, kind, description } = request;
  const { fileIds, ...subject } = await subjectOf(tx, desk, visit, request);

  const posted = { id, text: description, fileIds: [...request.fileIds, ...fileIds] };
  if (await alreadyPosted(tx, visit, id, posted)) {
    const earlier = await tx.findOneByOrFail(RequestRecord, { id });
    if (!isDeepStrictEqual(earlier.proposal, subject.proposal)) throw changedSinceSent();
    return getThread(tx, desk, visit, id);
  }
  await requireOwnUploads(tx, visit, 'fileIds', request.fileIds);
  const table = deskTopic(desk, subject.section)?.table;
  if (table && subject.proposal)
    await refuseTwin(tx, table, aboutChild(visit, subject.childId ?? null), subject.proposal);
  await tx.insert(RequestRecord, {
    ...subject,
    id,
    kind,
    service: desk.service,
    providerId: visit.home.id,
    createdBy: visit.caller.id,
  });
  const more = subject.proposal && table?.section.storedAtOnce?.(description, visit.home.today);
  if (table && more)
    await store(tx, table, visit, await tx.findOneByOrFail(RequestRecord, { id }), more);
  return post(tx, desk, visit, id, posted);
}

/** Whoever entered a proposal may not be the one who accepts it. */
async function accept(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  request: RequestRecord,
  corrections?: Values,
) {
  const table = deskTopic(desk, request.section)?.table;
  if (!table || !request.proposal || request.rowId) return;
  if (request.createdBy === visit.caller.id)
    throw new Problem(403, 'You entered this request, so another staff member must accept it.');
  await store(tx, table, visit, request, corrections);
}

/** The request's row is locked by now, so no reply can slip in after this. */
async function refuseUnseen(tx: Db, desk: Desk, visit: HomeVisit, id: string, lastSeenId: string) {
  const { messages } = await getThread(tx, desk, visit, id);
  const later = messages.slice(messages.findIndex((message) => message.id === lastSeenId) + 1);
  if (later.some(({ authorId }) => authorId !== visit.caller.id))
    throw new Problem(409, 'This request has a new reply. Read it before you close the request.');
}

/** Adds a reply to an open request or, given an outcome, closes it. */
export async function answerRequest(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  answer: Reply | Outcome,
): Promise<RequestThread> {
  await getThread(tx, desk, visit, id);
  const request = await tx.findOneByOrFail(RequestRecord, { id });
  const closing = 'status' in answer ? answer : undefined;
  const posted = { ...answer, outcome: closing?.status };
  if (await alreadyPosted(tx, visit, id, posted)) return getThread(tx, desk, visit, id);
  await requireOwnUploads(tx, visit, 'fileIds', answer.fileIds);

  const { affected } = await tx.update(
    RequestRecord,
    { id, status: In(closing ? statusesBefore(closing.status) : ['open']) },
    { status: closing?.status ?? 'open', unreadSince: isAgency(visit.caller) ? new Date() : null },
  );
  if (!affected) throw new Problem(409, 'This request has already been closed.');
  if (closing?.lastSeenId) await refuseUnseen(tx, desk, visit, id, closing.lastSeenId);
  if (closing?.status === 'done') await accept(tx, desk, visit, request, closing.corrections);
  return post(tx, desk, visit, id, posted);
}

export async function markRead(db: Db, desk: Desk, visit: HomeVisit, id: string): Promise<void> {
  await getThread(db, desk, visit, id);
  await db.update(RequestRecord, { id }, { unreadSince: null });
}
