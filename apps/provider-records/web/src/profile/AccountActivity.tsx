import { providerRecordsSections } from '@hearth/provider-records-contract';
import { Empty, Loaded, Page, t, useHomeId, useRead } from '@hearth/web';
import { ChangedSections } from '@hearth/web/records';

export function AccountActivity() {
  const activity = useRead('/api/provider-records/providers/{providerId}/activity', {
    path: { providerId: useHomeId() },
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
            <ChangedSections items={items} among={providerRecordsSections} />
          )
        }
      </Loaded>
    </Page>
  );
}
