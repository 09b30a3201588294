import { agreements } from '@hearth/agreements-contract';
import { childTopics } from '@hearth/children-contract';
import { deskNames, isFamily, SEND_REQUESTS } from '@hearth/contracts';
import { formTopics, statements } from '@hearth/forms-contract';
import { homePaths, providerRecordsSections } from '@hearth/provider-records-contract';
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

const topics = [...providerRecordsSections, ...childTopics, ...formTopics, statements, agreements];

function AllRequests() {
  const requests = useList('/api/providers/{providerId}/requests', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  const family = isFamily(useCaller());
  const write = useCan(SEND_REQUESTS) && (
    <Button variant="contained" href={homePaths.contactWorker}>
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
              <RequestList requests={items} topics={topics} />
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
  return id ? <RequestPage service={service} id={id} topics={topics} /> : <AllRequests />;
}
