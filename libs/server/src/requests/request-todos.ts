import {
  can,
  OVERSEE_ANSWERS,
  requestPath,
  requestReference,
  requestTitle,
  staffWrote,
  type Phrase,
  type Todo,
} from '@hearth/contracts';
import { select } from '../database/select';
import { and, coalesce, exists, is, isAmong, isNull, isSet, not, or } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { todoSource, type TodoSource, type Viewer } from '../todos/source';
import { lastMessage, quoted } from './conversations';
import { deskTopic, visibleRequests, type Desk } from './desk';
import { Message, RequestRecord } from './request.entities';
import { hasUnreadAnswer } from './unread';
import { isLate, promiseColumns } from './waiting';

type Subject = Pick<RequestRecord, 'id' | 'number' | 'kind' | 'section'> & {
  last: { authorName: string; line: string };
};

const subjectColumns = (desk: Desk, viewer: Viewer, request: Table<RequestRecord>) => ({
  ...pick(request, 'id', 'providerId', 'number', 'kind', 'section'),
  last: lastMessage(desk, viewer, request).$notNull(),
});

const subjectOf = (desk: Desk, { kind, section, last }: Subject) =>
  kind === 'message' ? quoted(last.line) : requestTitle(kind, deskTopic(desk, section)?.topic);

const forStaff = (desk: Desk, item: Subject): Pick<Todo, 'title' | 'detail' | 'link'> => ({
  title:
    item.kind === 'message'
      ? { text: 'Answer a message from {{name}}', values: { name: item.last.authorName } }
      : {
          text: 'Answer request {{reference}}',
          values: { reference: requestReference(item.number) },
        },
  detail: subjectOf(desk, item),
  link: requestPath(desk.service, item.id),
});

const pressingTopics = ({ topics }: Desk) =>
  topics.filter(({ topic }) => topic.pressing).map(({ topic }) => topic.name);

function isOfWeight(desk: Desk, pressing: boolean, request: Table<RequestRecord>) {
  const names = pressingTopics(desk);
  return names.length > 0 && is(coalesce(isAmong(request.section, names), false), pressing);
}

/** Staff are yet to answer it, and it has not passed to the list of late answers. */
export const awaitsAnswer = (viewer: Viewer, request: Table<RequestRecord>) =>
  and(is(request.status, 'open'), can(viewer, OVERSEE_ANSWERS) && not(isLate(request)));

export const proposesRow = (request: Table<RequestRecord>, section: string) =>
  and(
    coalesce(is(request.section, section), false),
    isSet(request.proposal),
    isNull(request.rowId),
  );

const isQueuedApart = ({ topics }: Desk, viewer: Viewer, request: Table<RequestRecord>) =>
  topics.flatMap(({ topic, table }) =>
    table?.queuedFor && can(viewer, table.queuedFor) ? proposesRow(request, topic.name) : [],
  );

const openRequests = (desk: Desk, pressing: boolean) =>
  todoSource({
    pressing,
    kind: 'requests',
    about: 'home',
    only: 'staff',
    rows(_audience, viewer) {
      const request = rowsOf(RequestRecord);
      return select({ ...subjectColumns(desk, viewer, request), at: request.openedAt })
        .from(request)
        .where(
          and(
            visibleRequests(desk, viewer, request),
            awaitsAnswer(viewer, request),
            isOfWeight(desk, pressing, request),
            ...isQueuedApart(desk, viewer, request).map((apart) => not(apart)),
          ),
        );
    },
    describe: (item) => ({ ...forStaff(desk, item), clock: 'waiting' }),
  });

const lateAnswers = (desk: Desk, pressing: boolean) =>
  todoSource({
    pressing,
    kind: 'late',
    about: 'home',
    only: 'staff',
    permission: OVERSEE_ANSWERS,
    rows(_audience, viewer) {
      const request = rowsOf(RequestRecord);
      return select({ ...subjectColumns(desk, viewer, request), at: request.answerBy.$notNull() })
        .from(request)
        .where(
          and(
            visibleRequests(desk, viewer, request),
            isLate(request),
            isOfWeight(desk, pressing, request),
          ),
        );
    },
    describe: (item) => ({ ...forStaff(desk, item), clock: 'due' }),
  });

function waitingTitle({ answerBy, late }: { answerBy: string | null; late: boolean }): Phrase {
  if (late) return { text: 'Our answer is late' };
  return answerBy
    ? { text: 'Expect an answer by {{date, weekday}}', values: { date: answerBy } }
    : { text: 'Waiting for an answer' };
}

/** What a caregiver has not read, and what the family is waiting for. */
const ofFamily = (desk: Desk) =>
  todoSource({
    kind: 'requests',
    about: 'home',
    only: 'family',
    rows(_audience, viewer) {
      const [request, message] = [rowsOf(RequestRecord), rowsOf(Message)];
      const unread = hasUnreadAnswer(viewer, request);
      const asking = select()
        .from(message)
        .where(and(is(message.requestId, request.id), not(message.fromStaff)));
      return select({
        ...subjectColumns(desk, viewer, request),
        ...promiseColumns(request),
        unread,
        ofStaff: lastMessage(desk, viewer, request, { fromStaff: true }),
        asked: exists(asking),
        at: request.lastAt,
      })
        .from(request)
        .where(and(visibleRequests(desk, viewer, request), or(is(request.status, 'open'), unread)));
    },
    describe(item) {
      const answer = item.unread && item.ofStaff;
      return {
        title: answer ? staffWrote(answer.authorName, item.asked) : waitingTitle(item),
        detail: answer && answer.line ? quoted(answer.line) : subjectOf(desk, item),
        clock: 'waiting',
        passive: !answer,
        link: requestPath(desk.service, item.id),
      };
    },
  });

export function requestTodos(desk: Desk): TodoSource[] {
  const weights = pressingTopics(desk).length > 0 ? [true, false] : [false];
  return [
    ...weights.flatMap((pressing) => [openRequests(desk, pressing), lateAnswers(desk, pressing)]),
    ofFamily(desk),
  ];
}
