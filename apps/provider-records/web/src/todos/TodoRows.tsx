import type { Todo } from '@hearth/contracts';
import { Card, Muted, Rows, say, Status, withSearch } from '@hearth/web';
import { urgency } from '@hearth/web/lists';
import { LinkRow } from '@hearth/web/records';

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
