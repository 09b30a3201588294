import { requestPath, requestReference, type Phrase } from '@hearth/contracts';
import { select } from '../database/select';
import { and, not } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { timelineSource, type TimelineSource } from '../timeline/source';
import type { Viewer } from '../todos/source';
import { lineOf, quoted } from './conversations';
import { isAboutCase, messageInSight, textInSight, visibleRequests, type Desk } from './desk';
import { Message, RequestRecord } from './request.entities';

const columnsOf = (viewer: Viewer, request: Table<RequestRecord>, message: Table<Message>) => ({
  ...pick(message, 'id', 'requestId', 'position', 'authorName', 'outcome'),
  ...pick(request, 'providerId', 'number', 'kind'),
  at: message.createdAt,
  line: lineOf(textInSight(viewer, request, message)),
});

type Said = Pick<Message, 'requestId' | 'position' | 'authorName' | 'outcome'> &
  Pick<RequestRecord, 'number' | 'kind'> & { line: string };

function titleOf({ kind, number, position, outcome, authorName: name }: Said): Phrase {
  if (kind === 'message') return { text: '{{name}} wrote', values: { name } };
  const values = { name, reference: requestReference(number) };
  if (outcome === 'done') return { text: '{{name}} completed request {{reference}}', values };
  if (outcome === 'declined') return { text: '{{name}} declined request {{reference}}', values };
  if (position === 1) return { text: '{{name}} sent request {{reference}}', values };
  return { text: '{{name}} replied to request {{reference}}', values };
}

/** Each message of a conversation or a request. */
export function requestTimeline(desk: Desk): TimelineSource[] {
  const describe = (item: Said) => ({
    title: titleOf(item),
    detail: item.line || !item.outcome ? quoted(item.line) : undefined,
    link: requestPath(desk.service, item.requestId),
  });
  const inSight = (viewer: Viewer, request: Table<RequestRecord>, message: Table<Message>) =>
    and(messageInSight(desk, viewer, request, message), visibleRequests(desk, viewer, request));
  return [
    timelineSource({
      kind: 'messages',
      about: 'home',
      rows(viewer: Viewer) {
        const [request, message] = [rowsOf(RequestRecord), rowsOf(Message)];
        return select(columnsOf(viewer, request, message))
          .from(request, message)
          .where(and(inSight(viewer, request, message), not(isAboutCase(request, desk))));
      },
      describe: (item) => describe(item),
    }),
    timelineSource({
      kind: 'messages',
      about: 'case',
      rows(viewer: Viewer) {
        const [request, message] = [rowsOf(RequestRecord), rowsOf(Message)];
        return select({ ...columnsOf(viewer, request, message), childId: request.childId })
          .from(request, message)
          .where(and(inSight(viewer, request, message), isAboutCase(request, desk)));
      },
      describe: (item) => describe(item),
    }),
  ];
}
