import { childPaths } from '@hearth/children-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Inline,
  Loaded,
  Muted,
  Page,
  t,
  useHomeId,
  useRead,
  withSearch,
} from '@hearth/web';
import { Bubble, MailStatus } from '@hearth/web/records';

/** What a home wrote to someone on a child's case team, who answers by email. */
export function TeamMessage({ id }: { id: string }) {
  const sent = useRead('/api/children/providers/{providerId}/team-messages/{id}', {
    path: { providerId: useHomeId(), id },
  });
  return (
    <Page
      title={t('Conversation')}
      heading={sent.data?.withName}
      lead={sent.data?.reference}
      actions={
        <Button variant="outlined" href={homePaths.requests}>
          {t('All messages')}
        </Button>
      }
    >
      <Loaded query={sent}>
        {(message) => (
          <>
            <Bubble message={message} ours />
            <MailStatus
              about={id}
              otherwise={t('{{name}} has not seen your message. Please phone instead.', {
                name: message.withName,
              })}
            />
            <Muted>{t('A case team answers by email, and not in the portal.')}</Muted>
            <Inline>
              <Button href={withSearch(childPaths.caseTeam, { child: message.childId })}>
                {t('Go to {{topic, lower}}', { topic: 'Case team' })}
              </Button>
            </Inline>
          </>
        )}
      </Loaded>
    </Page>
  );
}
