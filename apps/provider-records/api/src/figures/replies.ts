import { requestPath, requestReference } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  derived,
  is,
  joinedOn,
  pick,
  rowsOf,
  select,
  unionAll,
} from '@hearth/server/database';
import { dayIn, figureSource, hoursBetween, isAround } from '@hearth/server/figures';
import { Message, requestInReach, RequestRecord } from '@hearth/server/requests';
import { sql, type Expression } from 'kysely';

export const timeToReply = figureSource({
  figure: 'time-to-reply',
  about: 'home',
  rows(period, { reach }) {
    const [message, request] = [rowsOf(Message), rowsOf(RequestRecord)];
    // Each half has its request in it, so that a caseload narrows both.
    const waits = (began: Expression<Date | null>, ended: Expression<Date | null>) =>
      select({
        ...pick(message, 'id', 'requestId'),
        ...pick(request, 'providerId', 'number'),
        ...{ began, ended },
      })
        .from(request)
        .innerJoin(message, joinedOn(is(message.requestId, request.id)))
        .where(and(is(request.kind, 'message'), requestInReach(reach, request)));
    const answered = waits(message.waitBeganAt, message.createdAt).where(
      isAround(period, message.waitBeganAt),
    );
    const waiting = waits(message.createdAt, sql`NULL::timestamptz`).where(
      and(is(request.status, 'open'), is(request.waitingFrom, message.position)),
    );
    const [wait, home] = [derived(unionAll(answered, waiting)), rowsOf(publishedHomes)];
    return select({
      ...pick(wait, 'id', 'requestId', 'providerId', 'number'),
      day: dayIn(wait.began, home.timeZone),
      amount: hoursBetween(wait.began, wait.ended),
    })
      .from(wait)
      .innerJoin(home, joinedOn(is(home.id, wait.providerId)));
  },
  describe: ({ requestId, number }) => ({
    title: { text: 'Message {{reference}}', values: { reference: requestReference(number) } },
    link: requestPath('provider-records', requestId),
  }),
});
