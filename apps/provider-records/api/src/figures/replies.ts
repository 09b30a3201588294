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
import { sql } from 'kysely';

export const timeToReply = figureSource({
  figure: 'time-to-reply',
  about: 'home',
  rows(period, { reach }) {
    const [answer, question, open] = [rowsOf(Message), rowsOf(Message), rowsOf(RequestRecord)];
    const answered = select({
      ...pick(answer, 'id', 'requestId'),
      began: answer.waitBeganAt,
      ended: answer.createdAt,
    })
      .from(answer)
      .where(isAround(period, answer.waitBeganAt));
    const waiting = select({
      ...pick(question, 'id', 'requestId'),
      began: question.createdAt,
      ended: sql<Date | null>`NULL`,
    })
      .from(open)
      .innerJoin(
        question,
        joinedOn(is(question.requestId, open.id), is(open.waitingFrom, question.position)),
      )
      .where(is(open.status, 'open'));
    const wait = derived(unionAll(answered, waiting));
    const [request, home] = [rowsOf(RequestRecord), rowsOf(publishedHomes)];
    return select({
      ...pick(wait, 'id', 'requestId'),
      ...pick(request, 'providerId', 'number'),
      day: dayIn(wait.began, home.timeZone),
      amount: hoursBetween(wait.began, wait.ended),
    })
      .from(wait)
      .innerJoin(request, joinedOn(is(request.id, wait.requestId)))
      .innerJoin(home, joinedOn(is(home.id, request.providerId)))
      .where(and(is(request.kind, 'message'), requestInReach(reach, request)));
  },
  describe: ({ requestId, number }) => ({
    title: { text: 'Message {{reference}}', values: { reference: requestReference(number) } },
    link: requestPath('provider-records', requestId),
  }),
});
