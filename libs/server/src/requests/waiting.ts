// Whose turn it is in a thread, and by when the agency has promised to answer.
import { defineEvent, isAgency } from '@hearth/contracts';
import { sql } from 'kysely';
import { MoreThanOrEqual, Not } from 'typeorm';
import type { HomeVisit } from '../access/visit';
import { answerDue, replyPromise } from '../agency/reply-promise';
import type { Db } from '../database/database';
import { AGENCY_ZONE, and, compare, is, isSet, NOW, onlyIf } from '../database/sql';
import type { Table } from '../database/tables';
import { raise } from '../outbox/events';
import { Message, type RequestRecord } from './request.entities';

/** A service tells this to itself, when the time that was promised has come. */
export const answerIsDue = ({ service }: Pick<RequestRecord, 'service'>) =>
  defineEvent<{ id: string }>('request.answer-due', [service]);

export const isLate = ({ status, answerBy }: Table<RequestRecord>) =>
  and(is(status, 'open'), isSet(answerBy), compare(answerBy, '<=', NOW));

export const promiseColumns = (request: Table<RequestRecord>) => ({
  answerBy: onlyIf(
    is(request.status, 'open'),
    sql<string>`to_char(${request.answerBy} AT TIME ZONE ${AGENCY_ZONE}, 'YYYY-MM-DD')`,
  ),
  late: isLate(request),
});

export const NOT_WAITING = { waitingFrom: null, answerBy: null, escalated: false };

/** A message for staff joins those that are waiting, under the promise that the first of them got. */
export async function awaitAnswer(tx: Db, request: RequestRecord, at: Date) {
  const waiting = request.status === 'open' ? request : NOT_WAITING;
  if (waiting.answerBy) return {};
  const answerBy = answerDue(await replyPromise(tx), at);
  await raise(tx, answerIsDue(request), { id: request.id }, answerBy);
  return { waitingFrom: waiting.waitingFrom ?? request.length + 1, answerBy, escalated: false };
}

/** When the first of the messages that are waiting was sent. */
export async function waitBeganAt(tx: Db, { id, status, waitingFrom }: RequestRecord) {
  if (status !== 'open' || !waitingFrom) return null;
  return (await tx.findOneByOrFail(Message, { requestId: id, position: waitingFrom })).createdAt;
}

/** Staff who add to what they have passed on to a home's worker do not answer it by that. */
export async function isAfterthought(tx: Db, { caller, home }: HomeVisit, request: RequestRecord) {
  const { id: requestId, status, waitingFrom, createdBy } = request;
  const isWorker = caller.email !== null && caller.email === home.workerEmail;
  if (!isAgency(caller) || isWorker || createdBy !== caller.id || status !== 'open' || !waitingFrom)
    return false;
  const position = MoreThanOrEqual(waitingFrom);
  return !(await tx.existsBy(Message, { requestId, position, authorId: Not(caller.id) }));
}
