import { Page, t, useUrlState } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import { ScopeButtons } from '../todos/scope';
import { ChecksGrid } from './ChecksGrid';
import { Pipeline } from './Pipeline';

export function LicensingPage() {
  const tab = useUrlState().oneOf('tab', ['grid']) ?? 'pipeline';
  const tabs = [
    { name: 'pipeline', label: t('Applications') },
    { name: 'grid', label: t('Checks by home') },
  ];
  return (
    <Page title={t('Licensing')} actions={<ScopeButtons />}>
      <TabBar label={t('Licensing')} tabs={tabs} current={tab}>
        {tab === 'grid' ? <ChecksGrid /> : <Pipeline />}
      </TabBar>
    </Page>
  );
}
