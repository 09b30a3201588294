import { announce, Page, t, useUrlState } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import { Agency } from './Agency';
import { Lists } from './Lists';
import { Look } from './Look';
import { ReplyPromise } from './ReplyPromise';
import { States } from './StateRules';
import { Words } from './Words';

function LookAndWords() {
  const form = { submitLabel: t('Save'), onSent: () => announce(t('Changes saved')) };
  return (
    <>
      <Look {...form} />
      <Words {...form} />
    </>
  );
}

const contents = {
  agency: Agency,
  look: LookAndWords,
  replies: ReplyPromise,
  lists: Lists,
  states: States,
};

export function Settings() {
  const tab = useUrlState().oneOf('tab', ['look', 'replies', 'lists', 'states']) ?? 'agency';
  const Content = contents[tab];
  const tabs = [
    { name: 'agency', label: t('Agency') },
    { name: 'look', label: t('Look and words') },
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
