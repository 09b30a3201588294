import {
  ANSWER_REQUESTS,
  commonPaths,
  isFamily,
  isSection,
  SEND_REQUESTS,
  type DeskName,
  type RequestThread,
  type Topic,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { ReplyForm } from '../entry/on-demand';
import { t } from '../language/translate';
import { ChildContext } from '../sections/owner';
import { useHome } from '../session/home';
import { useCaller, useCan } from '../session/session';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Messages } from './Messages';
import { OnCall, ReplyPromise } from './ReplyPromise';
import { RequestStatus, requestSubject } from './RequestList';
import { RequestSubject } from './RequestSubject';
import { SetAside } from './SetAside';
import { useThread } from './use-thread';

interface RequestPageProps {
  /** All that it may be about. */
  topics: readonly Topic[];
  service: DeskName;
  id: string;
}

/** A request goes by its number and state, and a message by whom it is with. */
function useHeading(thread: RequestThread | undefined, topics: readonly Topic[]) {
  const family = isFamily(useCaller());
  const home = useHome().data;
  if (thread && thread.kind !== 'message') {
    return {
      title: t('Request {{reference}}', { reference: thread.reference }),
      lead: (
        <>
          <RequestStatus request={thread} /> {requestSubject(thread, topics)}
        </>
      ),
    };
  }
  const staff = thread?.messages.findLast(({ fromStaff }) => fromStaff)?.authorName;
  const other = family ? (staff ?? home?.answeredBy ?? t('The agency')) : home?.name;
  return { title: t('Conversation'), heading: thread && other };
}

function WaysBack() {
  const answers = useCan(ANSWER_REQUESTS);
  const family = isFamily(useCaller());
  return (
    <>
      <Button variant="outlined" href={answers ? commonPaths.conversations : commonPaths.requests}>
        {t('All messages')}
      </Button>
      {!family && (
        <Button variant="outlined" href={commonPaths.workQueue}>
          {t('Back to the work queue')}
        </Button>
      )}
    </>
  );
}

export function RequestPage({ service, id, topics }: RequestPageProps) {
  const query = useThread(service, id);
  const topic = topics.find(({ name }) => name === query.data?.section);
  const section = isSection(topic) ? topic : undefined;
  const replies = useCan(SEND_REQUESTS);
  return (
    <Stack sx={{ maxWidth: '48rem', '& textarea': { scrollMarginBlock: '5rem' } }}>
      <Page {...useHeading(query.data, topics)} actions={<WaysBack />}>
        <Loaded query={query}>
          {(thread) => (
            <ChildContext value={thread.childId}>
              {query.hasNextPage && (
                <Button onClick={() => void query.fetchNextPage()} sx={{ alignSelf: 'center' }}>
                  {t('Show earlier messages')}
                </Button>
              )}
              <Messages topics={topics} thread={thread} />
              {topic && <RequestSubject topic={topic} thread={thread} />}
              <ReplyPromise {...thread} />
              <SetAside thread={thread} />
              <OnCall />
              {replies && <ReplyForm service={service} section={section} thread={thread} />}
            </ChildContext>
          )}
        </Loaded>
      </Page>
    </Stack>
  );
}
