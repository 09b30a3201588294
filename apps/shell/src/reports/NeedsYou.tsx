import { commonPaths } from '@hearth/contracts';
import { Button, Part, t, useQuery, useUsualScope, workQueueQuery } from '@hearth/web';
import { TodoRows } from '@hearth/web/records';

const SHOWN = 4;

/** The top of the reader's own queue. */
export function NeedsYou() {
  const items = useQuery(workQueueQuery({ scope: useUsualScope(), page: 1 })).data?.items ?? [];
  if (items.length === 0) return null;
  return (
    <Part
      title={t('Needs you')}
      actions={<Button href={commonPaths.workQueue}>{t('My day')}</Button>}
    >
      <TodoRows todos={items.slice(0, SHOWN)} namesHome />
    </Part>
  );
}
