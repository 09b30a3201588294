import type { Todo } from '@hearth/contracts';
import { say } from '../language/translate';
import { withSearch } from '../navigation/links';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';
import { Status } from '../ui/Status';
import { urgency } from './urgency';

/** Staff's to-dos where a table has no room. */
export const TodoRows = ({ todos, namesHome }: { todos: Todo[]; namesHome?: boolean }) => (
  <Card flush>
    <Rows>
      {todos.map((todo) => (
        <LinkRow
          key={todo.kind + todo.id}
          href={withSearch(todo.link, { provider: todo.providerId })}
          title={say(todo.title)}
        >
          <Muted sx={{ mb: 0.5, overflowWrap: 'anywhere' }}>
            {[say(todo.detail), namesHome && todo.providerName].filter(Boolean).join(' · ')}
          </Muted>
          <Status tone={urgency(todo).tone}>{urgency(todo).text}</Status>
        </LinkRow>
      ))}
    </Rows>
  </Card>
);
