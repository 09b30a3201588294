import type { Todo, TodoKind } from '@hearth/contracts';
import {
  mdiAlertOutline,
  mdiCalendarOutline,
  mdiCarOutline,
  mdiCertificateOutline,
  mdiFileSign,
  mdiForumOutline,
  mdiGavel,
  mdiHomeHeart,
  mdiHomeSearchOutline,
  mdiPill,
  mdiPlaylistEdit,
  mdiSchoolOutline,
  mdiShieldKeyOutline,
} from '@mdi/js';
import { useQuery } from '@tanstack/react-query';
import { say, t } from '../language/translate';
import { Unavailable } from '../requests/Unavailable';
import { useHomeId } from '../session/home';
import { todosQuery } from '../session/todos';
import type { Tone } from '../theme/tones';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';
import { Empty, Loaded } from '../ui/states';
import { urgency } from './urgency';

const icons: Record<TodoKind, string> = {
  medication: mdiPill,
  late: mdiForumOutline,
  requests: mdiForumOutline,
  offers: mdiHomeHeart,
  unseen: mdiHomeSearchOutline,
  visits: mdiHomeSearchOutline,
  licenses: mdiCertificateOutline,
  training: mdiSchoolOutline,
  agreements: mdiFileSign,
  calendar: mdiCalendarOutline,
  court: mdiGavel,
  mileage: mdiCarOutline,
  access: mdiShieldKeyOutline,
  leads: mdiForumOutline,
  forms: mdiPlaylistEdit,
  safety: mdiAlertOutline,
  system: mdiAlertOutline,
};

function toneOf(todo: Todo): Tone {
  if (todo.passive) return 'past';
  return todo.clock === 'due' ? urgency(todo).tone : 'waiting';
}

export function TodoList({ most }: { most?: number }) {
  return (
    <Loaded query={useQuery(todosQuery(useHomeId()))}>
      {(todos) => (
        <>
          <Unavailable list={todos} />
          {todos.items.length > 0 && (
            <Card flush>
              <Rows>
                {todos.items.slice(0, most).map((todo) => (
                  <LinkRow
                    key={todo.id}
                    href={todo.link}
                    title={say(todo.title)}
                    icon={{
                      path: icons[todo.kind],
                      tone: toneOf(todo),
                    }}
                  >
                    <Muted>{say(todo.detail)}</Muted>
                  </LinkRow>
                ))}
              </Rows>
            </Card>
          )}
          {todos.items.length + todos.unavailable.length === 0 && (
            <Empty title={t('Nothing to do right now')}>
              {t('Answers, renewals and training that is due will appear here.')}
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}
