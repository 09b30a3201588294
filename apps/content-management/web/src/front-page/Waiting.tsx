import { todoKindNames, todoKinds, type MergedTodos } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Card,
  countTodos,
  Empty,
  Inline,
  Loaded,
  Muted,
  Part,
  Rows,
  say,
  t,
  useQuery,
  useUsualScope,
  withSearch,
  workQueueQuery,
} from '@hearth/web';
import { LinkRow, Unavailable } from '@hearth/web/records';

const MOST_URGENT = 3;

function Summary(todos: MergedTodos) {
  const { items, counts, unavailable } = todos;
  if (items.length === 0 && unavailable.length === 0)
    return <Empty title={t('Nothing is waiting')}>{t('What needs you will appear here.')}</Empty>;
  return (
    <>
      <Unavailable list={{ unavailable }} />
      <Inline>
        {todoKindNames
          .filter((kind) => counts[kind])
          .map((kind) => (
            <Button key={kind} variant="outlined" href={`${homePaths.workQueue}?tab=${kind}`}>
              {t(todoKinds[kind])} {countTodos(todos, kind)}
            </Button>
          ))}
      </Inline>
      <Card flush>
        <Rows>
          {items
            .slice(0, MOST_URGENT)
            .map(({ id, kind, link, title, detail, providerId, providerName }) => (
              <LinkRow
                key={kind + id}
                href={withSearch(link, { provider: providerId })}
                title={say(title)}
              >
                <Muted>{[providerName, say(detail)].filter(Boolean).join(' · ')}</Muted>
              </LinkRow>
            ))}
        </Rows>
      </Card>
    </>
  );
}

/** The top of the work queue, for staff who have just signed in. */
export function Waiting() {
  return (
    <Part
      title={t('Waiting for you')}
      actions={<Button href={homePaths.workQueue}>{t('See the whole queue')}</Button>}
    >
      <Loaded query={useQuery(workQueueQuery({ scope: useUsualScope(), page: 1 }))}>
        {(todos) => <Summary {...todos} />}
      </Loaded>
    </Part>
  );
}
