import { Page, t, useUrlState } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import { Agency } from './Agency';
import { Lists } from './Lists';
import { ReplyPromise } from './ReplyPromise';
import { States } from './StateRules';

const contents = { agency: Agency, replies: ReplyPromise, lists: Lists, states: States };

export function Settings() {
  const tab = useUrlState().oneOf('tab', ['replies', 'lists', 'states']) ?? 'agency';
  const Content = contents[tab];
  const tabs = [
    { name: 'agency', label: t('Agency') },
    { name: 'replies', label: t('Reply promise') },
    { name: 'lists', label: t('Lists') },
    { name: 'states', label: t('States') },
  ];
  return (
    <Page title={t('Settings')}>
      <TabBar label={t('Settings')} tabs={tabs} current={tab}>
        <Content />
      </TabBar>
    </Page>
  );
}
