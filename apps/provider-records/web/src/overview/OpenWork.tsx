import { READ_QUEUE, TODOS_COUNTED_AHEAD } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  countTodos,
  Loaded,
  Muted,
  Part,
  t,
  todosQuery,
  useCan,
  useHomeId,
  useQuery,
  useRead,
} from '@hearth/web';
import { TodoList } from '@hearth/web/lists';
import { TodoRows, Unavailable } from '@hearth/web/records';
import { useState } from 'react';

const MOST_URGENT = 3;

function OnStaff() {
  const queue = useRead('/api/work-queue', {
    query: { home: useHomeId(), pageSize: TODOS_COUNTED_AHEAD },
  });
  const [all, setAll] = useState(false);
  const more = !all && queue.data && queue.data.items.length > MOST_URGENT && (
    <Button onClick={() => setAll(true)}>
      {t('All {{number}}', { number: countTodos(queue.data) })}
    </Button>
  );
  return (
    <Part title={t('Waiting on staff')} actions={more}>
      <Loaded query={queue}>
        {({ items, unavailable }) => (
          <>
            <Unavailable list={{ unavailable }} />
            {items.length > 0 && <TodoRows todos={all ? items : items.slice(0, MOST_URGENT)} />}
            {items.length + unavailable.length === 0 && <Muted>{t('Nothing is waiting')}</Muted>}
          </>
        )}
      </Loaded>
    </Part>
  );
}

/** What is open in a home: the most urgent for staff, and for the family. */
export function OpenWork() {
  const number = useQuery(todosQuery(useHomeId())).data?.items.length ?? 0;
  const more = number > MOST_URGENT && (
    <Button href={homePaths.todos}>{t('All {{number}}', { number })}</Button>
  );
  return (
    <>
      {useCan(READ_QUEUE) && <OnStaff />}
      <Part title={t("The family's to-do list")} actions={more}>
        <TodoList most={MOST_URGENT} />
      </Part>
    </>
  );
}
