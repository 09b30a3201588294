import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  fileIdsOf,
  isAgency,
  proposalFields,
  rowHeading,
  valuesSchema,
  type Fields,
  type NewRequest,
  type Outcome,
  type Reply,
  type RequestThread,
  type Values,
} from '@hearth/contracts';
import { IsNull, MoreThan, Not } from 'typeorm';
import { hasLicense, requireCase } from '../access/homes';
import { hasLogin } from '../access/users';
import { aboutChild, type HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { requireOwnUploads } from '../files/attaching';
import { changedSinceSent, fieldErrors, invalid, Problem, refuse } from '../http/problem';
import { checkValues } from '../sections/check-values';
import type { SectionTable } from '../sections/section-table';
import { refuseTwin } from '../sections/twins';
import { createRow } from '../sections/write-rows';
import { deskTopic, isStaffOnly, type Desk } from './desk';
import { alreadyPosted, lockRequest, post, requireWhole } from './post-message';
import { getThread } from './read-requests';
import { Message, RequestRecord } from './request.entities';
import { isAfterthought } from './waiting';

function parseValues(fields: Fields, entered: unknown): Values {
  const { data, error } = valuesSchema(fields).safeParse(entered ?? {});
  if (error) throw invalid(fieldErrors(error.issues));
  return data as Values;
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
  if (request.toFamily && (kind !== 'message' || !isAgency(visit.caller)))
    throw refuse('toFamily', 'Only a message from staff goes to the family');
  if (request.toFamily) requireCase(visit);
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
  request: RequestRecord,
  more: Values = {},
) {
  const { id, childId, proposal } = request;
  const { fields } = table.section;
  // A proposal may say more than its row keeps.
  const kept = Object.entries(proposal ?? {}).filter(([name]) => name in fields);
  const values = parseValues(fields, { ...Object.fromEntries(kept), ...more });
  const row = await createRow(
    tx,
    table,
    aboutChild(visit, childId),
    { ...values, id: randomUUID() },
    { ...proposal },
  );
  await tx.update(RequestRecord, { id }, { rowId: row.id });
  await table.afterAccept?.(tx, aboutChild(visit, childId), row, request);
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
  if (request.toFamily && !(await readValue(tx, hasLogin(visit.home.id))))
    throw new Problem(
      409,
      'Nobody in this home has a login, so nobody would read this. Call them instead.',
    );
  const table = deskTopic(desk, subject.section)?.table;
  if (table && subject.proposal) {
    const about = aboutChild(visit, subject.childId ?? null);
    await refuseTwin(tx, table, about, subject.proposal);
    await table.onPropose?.(tx, about, subject.proposal);
  }
  await tx.insert(RequestRecord, {
    ...subject,
    id,
    kind,
    service: desk.service,
    providerId: visit.home.id,
    createdBy: visit.caller.id,
    length: 0,
  });
  const stored = await tx.findOneByOrFail(RequestRecord, { id });
  const more = subject.proposal && table?.section.storedAtOnce?.(description, visit.home.today);
  if (table && more) await store(tx, table, visit, stored, more);
  const turn = request.toFamily ? 'answer' : more ? 'report' : 'question';
  return post(tx, desk, visit, stored, posted, turn);
}

/** Whoever entered a proposal may not be the one who accepts it. One that has its row makes no other. */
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

async function refuseUnseen(tx: Db, { caller }: HomeVisit, requestId: string, lastSeenId: string) {
  const seen = await tx.findOneBy(Message, { requestId, id: lastSeenId });
  const later = { requestId, position: MoreThan(seen?.position ?? 0), authorId: Not(caller.id) };
  if (await tx.existsBy(Message, later))
    throw new Problem(409, 'This request has a new reply. Read it before you close the request.');
}

/** A message is done once it is answered, and may still get a closing word. */
const mayClose = async (tx: Db, { id, kind, status, length }: RequestRecord) =>
  status === 'open' ||
  (kind === 'message' &&
    tx.existsBy(Message, { requestId: id, position: length, outcome: IsNull() }));

/** Adds a reply, which reopens a request that is closed, or, given an outcome, closes it. */
export async function answerRequest(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  answer: Reply | Outcome,
): Promise<RequestThread> {
  const request = await lockRequest(tx, desk, visit, id);
  const closing = 'status' in answer ? answer : undefined;
  const posted = { ...answer, outcome: closing?.status };
  if (await alreadyPosted(tx, visit, id, posted)) return getThread(tx, desk, visit, id);
  await requireOwnUploads(tx, visit, 'fileIds', answer.fileIds);

  if (!closing) {
    const answers = request.whole && !(await isAfterthought(tx, visit, request));
    const ofStaff = answers ? 'answer' : 'afterthought';
    return post(tx, desk, visit, request, posted, isAgency(visit.caller) ? ofStaff : 'question');
  }
  requireWhole(request);
  if (!(await mayClose(tx, request)))
    throw new Problem(409, 'This request has already been closed.');
  if (closing.lastSeenId) await refuseUnseen(tx, visit, id, closing.lastSeenId);
  if (closing.status === 'done') await accept(tx, desk, visit, request, closing.corrections);
  else if (request.proposal && !request.rowId)
    await deskTopic(desk, request.section)?.table?.afterDecline?.(
      tx,
      aboutChild(visit, request.childId),
    );
  return post(tx, desk, visit, request, posted, 'answer');
}
