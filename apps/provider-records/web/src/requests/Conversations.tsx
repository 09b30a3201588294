import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  CheckInput,
  Empty,
  Loaded,
  Page,
  readQuery,
  t,
  useQuery,
  useUrlState,
  useUsualScope,
} from '@hearth/web';
import { ConversationList, TabBar } from '@hearth/web/records';
import { following, topics } from './lists';
import { SavedReplies } from './SavedReplies';

function OfHomes({ scope }: { scope: 'mine' | 'all' }) {
  const { page, oneOf, change } = useUrlState();
  const show = oneOf('show', ['unread']);
  const conversations = useQuery({
    ...readQuery('/api/conversations', { query: { scope, show, page } }),
    ...following,
  });
  const empty = (
    <Empty title={show ? t('Nothing is unread') : t('No messages yet')}>
      {t('Messages, requests and their answers will appear here.')}
    </Empty>
  );
  return (
    <>
      <CheckInput
        label={t('Only unread')}
        checked={show !== undefined}
        onChange={(only) => change({ show: only ? 'unread' : null, page: null })}
      />
      <Loaded query={conversations}>
        {(list) => <ConversationList {...{ list, topics, empty }} />}
      </Loaded>
    </>
  );
}

/** A staff member's conversations, across homes. */
export function Conversations() {
  const usual = useUsualScope();
  const tab = useUrlState().oneOf('tab', ['mine', 'all', 'saved']) ?? usual;
  const tabs = [
    { name: 'mine', label: t('My homes') },
    { name: 'all', label: t('All homes') },
    { name: 'saved', label: t('Saved replies') },
  ];
  // With no home in the address, it asks for one first.
  const write = tab !== 'saved' && (
    <Button variant="contained" href={`${homePaths.requests}?form=write&provider=`}>
      {t('Write to a home')}
    </Button>
  );
  return (
    <Page title={t('Messages')} actions={write}>
      <TabBar label={t('Messages')} tabs={tabs} current={tab}>
        {tab === 'saved' ? <SavedReplies /> : <OfHomes scope={tab} />}
      </TabBar>
    </Page>
  );
}
