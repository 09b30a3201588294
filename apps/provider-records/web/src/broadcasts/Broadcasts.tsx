import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Card,
  Empty,
  formatMoment,
  Inline,
  Loaded,
  Muted,
  onDemand,
  Page,
  Rows,
  t,
  useList,
  useUrlState,
} from '@hearth/web';
import { LinkRow, Pager } from '@hearth/web/records';
import { BroadcastPage, Marks } from './BroadcastPage';

const NewBroadcast = onDemand(async () => (await import('./NewBroadcast')).NewBroadcast);

function BroadcastList() {
  const { page } = useUrlState();
  const broadcasts = useList('/api/provider-records/broadcasts', { query: { page } });
  return (
    <Page
      title={t('Broadcasts')}
      lead={t('Short news for many homes at once.')}
      actions={
        <Button variant="contained" href={`${homePaths.broadcasts}?id=new`}>
          {t('New broadcast')}
        </Button>
      }
    >
      <Loaded query={broadcasts}>
        {({ items, ...counts }) =>
          counts.total === 0 ? (
            <Empty title={t('No broadcasts yet')}>
              {t('Send one when many homes must hear the same thing, such as an ice storm.')}
            </Empty>
          ) : (
            <>
              <Card flush>
                <Rows>
                  {items.map((one) => (
                    <LinkRow
                      key={one.id}
                      href={`${homePaths.broadcasts}?id=${one.id}`}
                      title={one.text}
                    >
                      <Inline>
                        <Muted>
                          {one.sentBy}, {formatMoment(one.sentAt)}
                        </Muted>
                        <Marks {...one} />
                      </Inline>
                    </LinkRow>
                  ))}
                </Rows>
              </Card>
              <Pager {...counts} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export function Broadcasts() {
  const id = useUrlState().search.get('id');
  if (!id) return <BroadcastList />;
  return id === 'new' ? <NewBroadcast /> : <BroadcastPage id={id} />;
}
