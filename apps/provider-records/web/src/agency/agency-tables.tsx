import { offices, workers } from '@hearth/provider-records-contract';
import { t } from '@hearth/web';
import { SectionPage } from '@hearth/web/records';

export const Workers = () => (
  <SectionPage
    section={workers}
    columns={['name', 'phone', 'email', 'beginDate', 'endDate']}
    empty={t(
      'The worker will appear here once one is assigned. Until then, requests go to the agency.',
    )}
  />
);

export const Offices = () => (
  <SectionPage
    section={offices}
    columns={['name', 'address', 'city', 'state', 'phone', 'beginDate', 'endDate']}
    empty={t('The office that serves this home will appear here once staff record it.')}
  />
);
