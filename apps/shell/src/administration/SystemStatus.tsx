import {
  Card,
  formatMoment,
  Loaded,
  Notice,
  Page,
  Part,
  readQuery,
  Status,
  t,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton, Facts } from '@hearth/web/records';
import { AuditChain } from './AuditChain';
import { FailedJobs } from './FailedJobs';

export function SystemStatus() {
  const status = useQuery({
    ...readQuery('/api/system', { query: { page: useUrlState().page } }),
    staleTime: 0,
  });
  return (
    <Page
      title={t('System status')}
      actions={
        <ActionButton variant="outlined" label={t('Refresh')} act={() => status.refetch()} />
      }
    >
      <Loaded query={status}>
        {({ parts, mailServer, lastBackupAt, auditChain, queues, failed }) => (
          <>
            {!mailServer && (
              <Notice tone="waiting">
                {t('The worker has no SMTP_URL, so mail is kept unsent.')}
              </Notice>
            )}
            {queues.map(
              ({ name, pause }) =>
                pause && (
                  <Notice key={name} tone="overdue">
                    {t('The {{name}} queue is paused, and is tried again at {{until}}.', {
                      name,
                      until: formatMoment(pause.until),
                    })}{' '}
                    {pause.reason}
                  </Notice>
                ),
            )}
            <Card>
              {' '}
              <Facts
                width="11rem"
                facts={[
                  ...parts.map(({ name, up }) => ({
                    label: name,
                    value: (
                      <Status tone={up ? 'done' : 'overdue'}>
                        {up ? t('Running') : t('Not answering')}
                      </Status>
                    ),
                  })),
                  {
                    label: t('Last backup'),
                    value: lastBackupAt ? formatMoment(lastBackupAt) : t('Never'),
                  },
                ]}
              />
            </Card>
            <AuditChain {...auditChain} />
            {queues.length > 0 && (
              <Part title={t('Waiting')}>
                <Card>
                  <Facts
                    width="16rem"
                    facts={queues.map(({ name, waiting, oldest }) => ({
                      label: name,
                      value: t('{{waiting}}, the oldest from {{since}}', {
                        waiting,
                        since: formatMoment(oldest),
                      }),
                    }))}
                  />
                </Card>
              </Part>
            )}
            <FailedJobs failed={failed} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
