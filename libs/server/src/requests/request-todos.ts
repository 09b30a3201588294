import { requestPath, requestReference, requestTitle, type RequestKind } from '@hearth/contracts';
import type { TodoSource } from '../todos/todos';
import { deskTopic, visibleRequests, type Desk } from './desk';

interface Waiting {
  id: string;
  number: number;
  kind: RequestKind;
  section: string | null;
  unread: boolean;
}

/** Staff owe an answer to every open request. A family sees those, and answers it has not read. */
export function requestTodos(desk: Desk): TodoSource<Waiting> {
  return {
    kind: 'requests',
    sql: (audience, caller) => `
      SELECT id, provider_id, number, kind, section, unread_since IS NOT NULL AS unread,
        ${audience === 'family' ? 'coalesce(unread_since, created_at)' : 'created_at'} AS at
      FROM shared.requests q
      WHERE ${visibleRequests(desk, caller)}
        AND (status = 'open' ${audience === 'family' ? 'OR unread_since IS NOT NULL' : ''})`,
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
  };
}
