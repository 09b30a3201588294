import { providerRecordsSections } from '@hearth/contracts';
import {
  answer,
  api,
  Card,
  Empty,
  formatMoment,
  Loaded,
  Muted,
  Page,
  Rows,
  t,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { LinkRow } from '@hearth/web/records';

export function AccountActivity() {
  const params = { path: { providerId: useHomeId() } };
  const activity = useQuery({
    queryKey: ['activity', params],
    queryFn: () =>
      answer(api.GET('/api/provider-records/providers/{providerId}/activity', { params })),
  });
  return (
    <Page
      title={t('Account activity')}
      lead={t("When each section of this home's records last changed.")}
    >
      <Loaded query={activity}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t('Nothing here yet')}>
              {t('Each change to a record will show here.')}
            </Empty>
          ) : (
            <Card flush>
              <Rows>
                {items.map(({ section: name, lastUpdated }) => {
                  const section = providerRecordsSections.find((one) => one.name === name);
                  return (
                    section && (
                      <LinkRow key={name} href={section.path} title={t(section.title)}>
                        <Muted>
                          {t('Last updated {{when}}', { when: formatMoment(lastUpdated) })}
                        </Muted>
                      </LinkRow>
                    )
                  );
                })}
              </Rows>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
