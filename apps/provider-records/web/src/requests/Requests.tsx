import { ANSWER_REQUESTS, deskNames, isFamily, SEND_REQUESTS } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Empty,
  Loaded,
  Page,
  readQuery,
  t,
  useCaller,
  useCan,
  useHome,
  useHomeId,
  useQuery,
  useUrlState,
} from '@hearth/web';
import {
  ConversationList,
  FormButton,
  OnCall,
  RequestForm,
  RequestPage,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { following, topics } from './lists';
import { TeamMessage } from './TeamMessage';

function WaysToWrite() {
  const family = isFamily(useCaller());
  const { form, close } = useOpenForm();
  const answers = useCan(ANSWER_REQUESTS);
  const home = useHome().data;
  if (!useCan(SEND_REQUESTS)) return null;
  return (
    <>
      {answers && home?.inCaseload && (
        <FormButton opens="write" variant="contained">
          {t('Write to the family')}
        </FormButton>
      )}
      <Button variant={family ? 'contained' : 'outlined'} href={homePaths.contactWorker}>
        {family ? t('Write to my worker') : t('Write to the worker')}
      </Button>
      {answers && home && form === 'write' && (
        <Sheet title={t('Write to {{name}}', { name: home.name })} onClose={close}>
          <RequestForm kind="message" toFamily onClose={close} />
        </Sheet>
      )}
    </>
  );
}

function HomeConversations() {
  const conversations = useQuery({
    ...readQuery('/api/providers/{providerId}/conversations', {
      path: { providerId: useHomeId() },
      query: { page: useUrlState().page },
    }),
    ...following,
  });
  const answeredBy = useHome().data?.answeredBy;
  const empty = (
    <Empty title={t('No messages yet')}>
      {t('Messages, requests and their answers will appear here.')}
    </Empty>
  );
  return (
    <Page title={t('Messages')} actions={<WaysToWrite />}>
      <OnCall />
      <Loaded query={conversations}>
        {(list) => <ConversationList {...{ list, topics, answeredBy, empty }} />}
      </Loaded>
    </Page>
  );
}

export function Requests() {
  const { search, oneOf } = useUrlState();
  const id = search.get('id');
  const service = oneOf('service', deskNames) ?? 'provider-records';
  if (!id) return <HomeConversations />;
  if (search.get('to') === 'team') return <TeamMessage id={id} />;
  return <RequestPage key={id} service={service} id={id} topics={topics} />;
}
