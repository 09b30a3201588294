import { isFamily, providerRecordsSections as sections } from '@hearth/contracts';
import {
  Button,
  Empty,
  Loaded,
  Page,
  t,
  useCaller,
  useCan,
  useHomeId,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { Pager, RequestList, RequestPage, requestsQuery } from '@hearth/web/records';

const service = 'provider-records';

function AllRequests() {
  const requests = useQuery(requestsQuery(service, useHomeId(), { page: useUrlState().page }));
  const family = isFamily(useCaller());
  const write = useCan('requests:send') && (
    <Button variant="contained" href="/secure/myworker">
      {family ? t('Write to my worker') : t('Write to the worker')}
    </Button>
  );
  return (
    <Page title={family ? t('My requests') : t('Requests')} actions={write}>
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
              <RequestList requests={items} sections={sections} />
              <Pager total={total} pageSize={pageSize} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export function Requests() {
  const id = useUrlState().search.get('id');
  return id ? <RequestPage service={service} sections={sections} id={id} /> : <AllRequests />;
}
