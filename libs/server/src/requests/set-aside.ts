import { lateNotices } from '@hearth/contracts';
import { IsNull, MoreThan, Not } from 'typeorm';
import type { HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { Problem } from '../http/problem';
import { outdateNotices } from '../notices/inbox';
import { raise } from '../outbox/events';
import type { Desk } from './desk';
import { auditRequest, lockRequest, requireWhole } from './post-message';
import { Message, RequestRecord } from './request.entities';
import { answerIsDue } from './waiting';

/** Takes a message such as "Thanks" out of the queue, and tells nobody. A request that it reopened is closed as before. */
export async function setAside(tx: Db, desk: Desk, visit: HomeVisit, id: string, upTo?: number) {
  const request = await lockRequest(tx, desk, visit, id);
  if (request.status !== 'open') return;
  requireWhole(request);
  const unseen = { requestId: id, position: MoreThan(upTo ?? request.length) };
  if (await tx.existsBy(Message, { ...unseen, authorId: Not(visit.caller.id) }))
    throw new Problem(409, 'A new message has come. Read it first.');

  const closing = await tx.findOne(Message, {
    where: { requestId: id, outcome: Not(IsNull()) },
    order: { position: 'DESC' },
  });
  const status = request.kind === 'message' ? 'done' : closing?.outcome;
  if (!status) throw new Problem(409, 'Mark this request as done, or decline it.');
  await tx.update(RequestRecord, { id }, { status, setAside: true });
  await outdateNotices(tx, id, lateNotices);
  await auditRequest(tx, visit, 'request.set-aside', request);
}

/** Undoes that. The promise stands as it was made. */
export async function putBack(tx: Db, desk: Desk, visit: HomeVisit, id: string) {
  const request = await lockRequest(tx, desk, visit, id);
  if (!request.setAside) return;
  await tx.update(RequestRecord, { id }, { status: 'open', setAside: false });
  if (request.answerBy) await raise(tx, answerIsDue(request), { id }, request.answerBy);
  await auditRequest(tx, visit, 'request.put-back', request);
}
