import { isDeepStrictEqual } from 'node:util';
import {
  isAgency,
  lateNotices,
  type AuditAction,
  type Outcome,
  type Reply,
} from '@hearth/contracts';
import type { Actor, HomeVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { lockFor, type Db } from '../database/database';
import { changedSinceSent, Problem } from '../http/problem';
import { outdateNotices } from '../notices/inbox';
import type { Desk } from './desk';
import { findRequest, getThread } from './read-requests';
import { tellOfLatestMessage } from './request-notices';
import { Attachment, Message, RequestRecord } from './request.entities';
import { keepUnread, markRead } from './unread';
import { awaitAnswer, NOT_WAITING, waitBeganAt } from './waiting';

type Posted = Reply & { outcome?: Outcome['status'] };

/** True when this very message is already in the thread: a double tap, or a retry on a weak signal. */
export async function alreadyPosted(tx: Db, visit: HomeVisit, requestId: string, posted: Posted) {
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

export const auditRequest = (tx: Db, actor: Actor, action: AuditAction, request: RequestRecord) =>
  audit(tx, actor, {
    action,
    providerId: request.providerId,
    childId: request.childId,
    section: request.section,
    subjectId: request.id,
  });

/** Throws unless the caller may read the request. Nobody else writes in it until the transaction ends. */
export async function lockRequest(tx: Db, desk: Desk, visit: HomeVisit, id: string) {
  const { whole } = await findRequest(tx, desk, visit, id);
  const request = await tx.findOneOrFail(RequestRecord, {
    where: { id },
    lock: { mode: 'for_no_key_update' },
  });
  return { ...request, whole };
}

/** Nobody ends the wait of words that they cannot read. */
export function requireWhole({ whole }: { whole: boolean }): void {
  if (!whole) throw new Problem(403, 'Someone else answers this home just now. Ask an Admin.');
}

/** What a message is to the thread. A `report` is for staff, and asks for nothing. */
type Turn = 'question' | 'report' | 'answer' | 'afterthought';

async function stateAfter(tx: Db, request: RequestRecord, turn: Turn, at: Date) {
  const unseenFrom = request.unseenFrom ?? request.length + 1;
  switch (turn) {
    case 'question':
      return { status: 'open', ...(await awaitAnswer(tx, request, at)) } as const;
    case 'report':
      return { waitingFrom: 1 };
    case 'afterthought':
      return { unseenFrom };
    case 'answer':
      // A message needs no closing, and a request is open until it is closed.
      return {
        ...NOT_WAITING,
        unseenFrom,
        status: request.kind === 'message' ? 'done' : 'open',
      } as const;
  }
}

function actionOf({ length, kind, status }: RequestRecord, { outcome }: Posted): AuditAction {
  if (outcome) return `request.${outcome}`;
  if (length === 0) return 'request.open';
  return status === 'open' || kind === 'message' ? 'request.reply' : 'request.reopen';
}

/** Adds a message with its files, audit row and notice, and returns the thread. */
export async function post(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  request: RequestRecord,
  posted: Posted,
  turn: Turn,
) {
  const { caller } = visit;
  const { id, text, outcome, fileIds } = posted;
  const [position, at] = [request.length + 1, new Date()];
  await keepUnread(tx, request);
  await tx.insert(Message, {
    id,
    requestId: request.id,
    position,
    text,
    outcome: outcome ?? null,
    createdAt: at,
    authorId: caller.id,
    authorName: caller.name,
    fromStaff: isAgency(caller),
    waitBeganAt: turn === 'answer' ? await waitBeganAt(tx, request) : null,
  });
  for (const fileId of new Set(fileIds)) await tx.insert(Attachment, { messageId: id, fileId });
  await tx.update(
    RequestRecord,
    { id: request.id },
    {
      ...(await stateAfter(tx, request, turn, at)),
      ...(outcome && { status: outcome }),
      ...(request.status !== 'open' && { openedAt: at }),
      length: position,
      lastAt: at,
      setAside: false,
    },
  );
  await markRead(tx, visit, request.id, position);
  if (turn === 'answer' && request.escalated) await outdateNotices(tx, request.id, lateNotices);
  await auditRequest(tx, visit, actionOf(request, posted), request);

  const thread = await getThread(tx, desk, visit, request.id);
  await tellOfLatestMessage(tx, desk, visit, thread);
  return thread;
}
