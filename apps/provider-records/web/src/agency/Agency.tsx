import { agencyMenu } from '@hearth/provider-records-contract';
import { Card, Loaded, Page, PhoneLink, t, usePortal } from '@hearth/web';
import { Facts, LinkList, useOffice } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';
import { WorkerCard } from './WorkerCard';

export function Agency() {
  const portal = usePortal().data;
  const phones = [
    { label: t('Office phone'), phone: portal?.agencyPhone },
    { label: t('On call, after hours'), phone: useOffice()?.onCallPhone },
  ].map(({ label, phone }) => ({ label, value: phone ? <PhoneLink phone={phone} /> : '—' }));
  return (
    <Page title={t(agencyMenu.label)} lead={portal?.agencyName}>
      <Loaded query={useProfile()}>
        {({ worker }) => (
          <>
            <WorkerCard worker={worker} />
            <Card>
              <Facts facts={phones} />
            </Card>
            <LinkList links={agencyMenu.links} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
