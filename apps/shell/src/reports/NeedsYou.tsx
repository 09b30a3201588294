import { commonPaths } from '@hearth/contracts';
import {
  Button,
  Card,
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
import { LinkRow } from '@hearth/web/records';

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
      <Card flush>
        <Rows>
          {items
            .slice(0, SHOWN)
            .map(({ id, kind, title, detail, link, providerId, providerName }) => (
              <LinkRow
                key={kind + id}
                href={withSearch(link, { provider: providerId })}
                title={say(title)}
              >
                <Muted>{providerName ?? say(detail)}</Muted>
              </LinkRow>
            ))}
        </Rows>
      </Card>
    </Part>
  );
}
