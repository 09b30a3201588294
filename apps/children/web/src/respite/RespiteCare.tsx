import { childPaths, presentDays } from '@hearth/children-contract';
import { SEND_REQUESTS } from '@hearth/contracts';
import {
  Card,
  Empty,
  Loaded,
  Muted,
  Page,
  Part,
  Rows,
  t,
  useCan,
  useHomeId,
  useList,
  useUrlState,
} from '@hearth/web';
import { FormButton, LinkRow, Pager } from '@hearth/web/records';
import { DaysUsed } from './DaysUsed';
import { Handover } from './Handover';
import { namesIn, RequestPage } from './RequestPage';
import { AskingSheet, RequestStatus, useRespiteCare } from './requests';

function Requests() {
  const requests = useList('/api/children/providers/{providerId}/respite-requests', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  return (
    <Loaded query={requests}>
      {({ items, ...paging }) =>
        items.length === 0 ? (
          <Empty title={t('Nothing here yet')}>
            {t(
              'When you need a break, ask here for another home to care for a child for some days.',
            )}
          </Empty>
        ) : (
          <>
            <Card flush>
              <Rows>
                {items.map((request) => {
                  const { id, children } = request;
                  const { beginDate, endDate } = presentDays(request);
                  return (
                    <LinkRow
                      key={id}
                      href={`${childPaths.respiteCare}?id=${id}`}
                      title={t('{{beginDate, day}} to {{endDate, day}}', { beginDate, endDate })}
                    >
                      <Muted>{namesIn(children)}</Muted>
                      <RequestStatus request={request} />
                    </LinkRow>
                  );
                })}
              </Rows>
            </Card>
            <Pager {...paging} />
          </>
        )
      }
    </Loaded>
  );
}

function Overview() {
  const { children = [], guests = [], away = [] } = useRespiteCare().data ?? {};
  const asks = useCan(SEND_REQUESTS) && children.length > 0;
  return (
    <Page
      title={t('Respite')}
      actions={
        asks && (
          <FormButton opens="ask" variant="contained">
            {t('Ask for respite')}
          </FormButton>
        )
      }
    >
      {guests.map((stay) => (
        <Part key={stay.id} title={t('{{name}} stays with you', { name: stay.firstName })}>
          <Card>
            <Handover stay={stay} other={t("The child's home")} />
          </Card>
        </Part>
      ))}
      {away.map((stay) => (
        <Part key={stay.id} title={t('Booked for {{names}}', { names: stay.name })}>
          <Card>
            <Handover stay={stay} other={t('Respite home')} />
          </Card>
        </Part>
      ))}
      <DaysUsed />
      <Part title={t('Requests')}>
        <Requests />
      </Part>
      {asks && <AskingSheet />}
    </Page>
  );
}

export function RespiteCare() {
  const id = useUrlState().search.get('id');
  return id ? <RequestPage key={id} id={id} /> : <Overview />;
}
