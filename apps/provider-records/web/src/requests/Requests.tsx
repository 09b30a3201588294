import { isFamily, deskNames } from '@hearth/contracts';
import {
  Button,
  Empty,
  Loaded,
  Page,
  t,
  useCaller,
  useCan,
  useHomeId,
  useList,
  useUrlState,
} from '@hearth/web';
import { Pager, RequestList, RequestPage, Unavailable } from '@hearth/web/records';

function AllRequests() {
  const requests = useList('/api/providers/{providerId}/requests', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  const family = isFamily(useCaller());
  const write = useCan('requests:send') && (
    <Button variant="contained" href="/secure/myworker">
      {family ? t('Write to my worker') : t('Write to the worker')}
    </Button>
  );
  return (
    <Page title={family ? t('My requests') : t('Requests')} actions={write}>
      {requests.data && <Unavailable list={requests.data} />}
      <Loaded query={requests}>
        {({ items, total, pageSize }) =>
          total === 0 ? (
            <Empty title={t('No requests yet')}>
              {t(
                'Choose Request update on any record, and the request and its answer will appear here.',
              )}
            </Empty>
          ) : (
            <>
              <RequestList requests={items} />
              <Pager total={total} pageSize={pageSize} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export function Requests() {
  const { search, oneOf } = useUrlState();
  const id = search.get('id');
  const service = oneOf('service', deskNames) ?? 'provider-records';
  return id ? <RequestPage service={service} id={id} /> : <AllRequests />;
}
