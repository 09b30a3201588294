import { offices } from '@hearth/provider-records-contract';
import { t } from '@hearth/web';
import { SectionPage } from '@hearth/web/records';

export const Offices = () => (
  <SectionPage
    section={offices}
    columns={['name', 'address', 'city', 'state', 'phone', 'beginDate', 'endDate']}
    empty={t('The office that serves this home will appear here once staff record it.')}
  />
);
