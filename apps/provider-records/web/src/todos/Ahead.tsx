import type { TodoKind } from '@hearth/contracts';
import {
  Button,
  countTodos,
  Loaded,
  Muted,
  Part,
  Stack,
  t,
  useQuery,
  useUrlState,
  workQueueQuery,
} from '@hearth/web';
import { TodoRows, Unavailable } from '@hearth/web/records';
import { useScope } from './scope';

const SHOWN = 4;

function OfKind({ kind, title, none }: { kind: TodoKind; title: string; none: string }) {
  const queue = useQuery(workQueueQuery({ scope: useScope(), kind, counts: 'chosen', page: 1 }));
  const { change } = useUrlState();
  const all = queue.data && queue.data.items.length > SHOWN && (
    <Button onClick={() => change({ tab: kind })}>
      {t('All {{number}}', { number: countTodos(queue.data, kind) })}
    </Button>
  );
  return (
    <Part title={title} actions={all}>
      <Loaded query={queue}>
        {({ items, unavailable }) => (
          <>
            {items.length > 0 && <TodoRows todos={items.slice(0, SHOWN)} namesHome />}
            {items.length === 0 && <Unavailable list={{ unavailable }} />}
            {items.length + unavailable.length === 0 && <Muted>{none}</Muted>}
          </>
        )}
      </Loaded>
    </Part>
  );
}

/** What a worker plans a day around, however long the queue is. */
export const Ahead = () => (
  <Stack spacing={2.5} useFlexGap>
    <OfKind kind="unseen" title={t('Visits due')} none={t('No visit is due.')} />
    <OfKind
      kind="offers"
      title={t('Offers awaiting answers')}
      none={t('No offer is waiting on you.')}
    />
  </Stack>
);
