import { Empty, Page, t } from '@hearth/web';

export const Visits = () => (
  <Page title={t('Visits and notes')}>
    <Empty title={t('Nothing here yet')}>{t('Visits and notes will appear here.')}</Empty>
  </Page>
);
