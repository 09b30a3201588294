import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  isFamily,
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
import type { HomeVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { lockFor, type Db } from '../database/database';
import { requireOwnUploads } from '../files/uploads';
import { fieldErrors, found, invalid, Problem } from '../http/problem';
import { checkValues } from '../sections/check-values';
import { getRow } from '../sections/read-rows';
import { createRow } from '../sections/write-rows';
import { deskTable, type Desk } from './desk';
import { getThread } from './read-requests';
import { mailLatestMessage } from './request-mail';
import { Attachment, Message, RequestRecord } from './request.entities';

type Posted = Reply & { outcome?: Outcome['status'] };

function parseValues(fields: Fields, entered: unknown): Values {
  const { data, error } = valuesSchema(fields).safeParse(entered ?? {});
  if (error) throw invalid(fieldErrors(error.issues));
  return data as Values;
}

const changedSinceSent = () =>
  new Problem(409, 'This was already sent, without your latest changes. Send again to add them.');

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
    authorId: caller.id,
    authorName: caller.name,
    fromStaff: !isFamily(caller),
  });
  for (const fileId of new Set(fileIds)) await tx.insert(Attachment, { messageId: id, fileId });

  const thread = await getThread(tx, desk, visit, requestId);
  await audit(tx, visit, {
    action: `request.${outcome ?? (id === requestId ? 'open' : 'reply')}`,
    providerId: home.id,
    section: thread.section,
    subjectId: requestId,
  });
  await mailLatestMessage(tx, visit, thread, deskTable(desk, thread.section)?.section);
  return thread;
}

/** The section, row and proposal of a new request, as far as its kind has them. */
async function subjectOf(tx: Db, desk: Desk, visit: HomeVisit, request: NewRequest) {
  const table = request.kind === 'message' ? undefined : deskTable(desk, request.section);
  const fields = request.kind === 'addition' ? table?.section.proposal : undefined;
  const refuse = (field: string, message: string) => invalid([{ field, message }]);
  if (request.kind !== 'message' && !table) throw refuse('section', 'Name one of our sections');
  if (request.kind !== 'update' && request.rowId) throw refuse('rowId', 'Only an update has a row');
  if (!fields && request.proposal) throw refuse('proposal', 'This request takes no proposal');
  if (!table) return { section: null, proposal: null, fileIds: [] };

  const { section } = table;
  const row = request.rowId ? await getRow(tx, table, visit, request.rowId) : undefined;
  // The request shows to the whole home, so it must not name a row that the home may not see.
  if (row && section.staffOnly?.values.includes(String(row[section.staffOnly.field]))) {
    throw refuse('rowId', 'The family cannot see this row, so edit it directly');
  }
  const proposal = fields
    ? await checkValues(tx, section, visit, parseValues(fields, request.proposal))
    : null;
  const named = row ?? proposal;
  return {
    section: section.name,
    rowId: row?.id,
    rowHeading: (named && rowHeading(section, named)) || null,
    proposal,
    fileIds: Object.entries(proposal ?? {})
      .filter(([name, value]) => value && fields?.[name]?.kind === 'file')
      .map(([, value]) => String(value)),
  };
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
  await tx.insert(RequestRecord, {
    ...subject,
    id,
    kind,
    service: desk.service,
    providerId: visit.home.id,
    createdBy: visit.caller.id,
  });
  return post(tx, desk, visit, id, posted);
}

const ofHome = (desk: Desk, { home }: HomeVisit, id: string) => ({
  id,
  service: desk.service,
  providerId: home.id,
});

/** Makes the proposed row. Whoever entered a proposal may not be the one who accepts it. */
async function accept(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  { id, section, proposal, createdBy }: RequestRecord,
  corrections: Outcome['corrections'],
) {
  const table = deskTable(desk, section);
  if (!table || !proposal) return;
  if (createdBy === visit.caller.id) {
    throw new Problem(403, 'You entered this request, so another staff member must accept it.');
  }
  const values = parseValues(table.section.fields, { ...proposal, ...corrections });
  const row = await createRow(tx, table, visit, { ...values, id: randomUUID() }, proposal);
  await tx.update(RequestRecord, { id }, { rowId: row.id });
}

/** Adds a reply to an open request or, given an outcome, closes it. */
export async function answerRequest(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  answer: Reply | Outcome,
): Promise<RequestThread> {
  const request = found(await tx.findOneBy(RequestRecord, ofHome(desk, visit, id)));
  const closing = 'status' in answer ? answer : undefined;
  const posted = { ...answer, outcome: closing?.status };
  if (await alreadyPosted(tx, visit, id, posted)) return getThread(tx, desk, visit, id);
  await requireOwnUploads(tx, visit, 'fileIds', answer.fileIds);

  const { affected } = await tx.update(
    RequestRecord,
    { id, status: In(closing ? statusesBefore(closing.status) : ['open']) },
    { status: closing?.status ?? 'open', unreadSince: isFamily(visit.caller) ? null : new Date() },
  );
  if (!affected) throw new Problem(409, 'This request has already been closed.');
  if (closing?.status === 'done') await accept(tx, desk, visit, request, closing.corrections);
  return post(tx, desk, visit, id, posted);
}

export async function markRead(db: Db, desk: Desk, visit: HomeVisit, id: string): Promise<void> {
  const { affected } = await db.update(RequestRecord, ofHome(desk, visit, id), {
    unreadSince: null,
  });
  found(affected || null);
}
