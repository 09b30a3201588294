import { requestPath, requestReference, requestTitle } from '@hearth/contracts';
import { select } from '../database/select';
import { and, coalesce, is, isSet, or } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { todoSource, type TodoSource } from '../todos/source';
import { deskTopic, visibleRequests, type Desk } from './desk';
import { RequestRecord } from './request.entities';

/** Staff owe an answer to every open request. A family sees those, and answers it has not read. */
export function requestTodos(desk: Desk): TodoSource {
  return todoSource({
    kind: 'requests',
    about: 'home',
    rows(audience, viewer) {
      const request = rowsOf(RequestRecord);
      const [family, unread] = [audience === 'family', isSet(request.unreadSince)];
      return select({
        ...pick(request, 'id', 'providerId', 'number', 'kind', 'section'),
        unread,
        at: family ? coalesce(request.unreadSince, request.createdAt) : request.createdAt,
      })
        .from(request)
        .where(
          and(
            visibleRequests(desk, viewer, request),
            or(is(request.status, 'open'), family && unread),
          ),
        );
    },
    describe({ id, number, kind, section, unread }, audience) {
      const forFamily = unread
        ? 'Read the answer to {{reference}}'
        : 'Waiting for an answer to {{reference}}';
      return {
        title: {
          text: audience === 'staff' ? 'Answer request {{reference}}' : forFamily,
          values: { reference: requestReference(number) },
        },
        detail: requestTitle(kind, deskTopic(desk, section)?.topic),
        clock: 'waiting',
        passive: audience === 'family' && !unread,
        link: requestPath(desk.service, id),
      };
    },
  });
}
