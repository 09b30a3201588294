import {
  commonPaths,
  isFamily,
  isSection,
  MARK_REQUESTS_READ,
  SEND_REQUESTS,
  type DeskName,
  type RequestThread,
  type Topic,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { answer, serviceApi } from '../api/client';
import { refreshAll } from '../api/query-client';
import { ReplyForm } from '../entry/on-demand';
import { t } from '../language/translate';
import { ChildContext } from '../sections/owner';
import { draftOf } from '../session/drafts';
import { useHomeId } from '../session/home';
import { useCaller, useCan } from '../session/session';
import { Notice } from '../ui/Notice';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Messages } from './Messages';
import { RequestStatus, requestSubject } from './RequestList';
import { RequestSubject } from './RequestSubject';
import { replyDraftName, threadQuery } from './queries';

function useMarkAsRead(service: DeskName, thread: RequestThread | undefined) {
  const providerId = useHomeId();
  const id = useCan(MARK_REQUESTS_READ) && thread?.unread && thread.id;
  useEffect(() => {
    if (!id) return;
    const params = { path: { providerId, id } };
    // If this fails, the answer just stays on the to-do list.
    answer(serviceApi(service).POST('/providers/{providerId}/requests/{id}/read', { params })).then(
      refreshAll,
      () => undefined,
    );
  }, [service, providerId, id]);
}

/** A request may be closed while someone is still writing a reply to it. */
function UnsentReply({ thread }: { thread: RequestThread }) {
  const draft = draftOf<{ typed: { text?: string } }>(useCaller().id, replyDraftName(thread.id));
  const text = draft.read()?.typed.text?.trim();
  if (!text || thread.messages.some((message) => message.text === text)) return null;
  return (
    <Notice tone="waiting">
      {t('This request was closed before your reply was sent. You wrote: {{text}}', { text })}
    </Notice>
  );
}

interface RequestPageProps {
  /** All that it may be about. */
  topics: readonly Topic[];
  service: DeskName;

  id: string;
}

export function RequestPage({ service, id, topics }: RequestPageProps) {
  const query = useQuery({ ...threadQuery(service, useHomeId(), id), staleTime: 0 });
  const thread = query.data;
  const topic = topics.find(({ name }) => name === thread?.section);
  const section = isSection(topic) ? topic : undefined;
  const replies = useCan(SEND_REQUESTS);
  const family = isFamily(useCaller());
  useMarkAsRead(service, thread);

  return (
    <Page
      title={thread ? t('Request {{reference}}', { reference: thread.reference }) : t('Request')}
      lead={
        thread && (
          <>
            <RequestStatus request={thread} /> {requestSubject(thread, topics)}
          </>
        )
      }
      actions={
        <Button variant="outlined" href={family ? commonPaths.requests : commonPaths.workQueue}>
          {family ? t('All my requests') : t('Back to the work queue')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <ChildContext value={loaded.childId}>
            <Messages service={service} topics={topics} thread={loaded} />
            {topic && <RequestSubject topic={topic} thread={loaded} />}
            {loaded.status !== 'open' && <UnsentReply thread={loaded} />}
            {loaded.status === 'open' && replies && (
              <ReplyForm key={id} service={service} section={section} thread={loaded} />
            )}
          </ChildContext>
        )}
      </Loaded>
    </Page>
  );
}
