import {
  answer,
  api,
  Card,
  Empty,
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
import { ActionButton, DataTable, Facts, Pager } from '@hearth/web/records';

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
        {({ parts, mailServer, queues, failed }) => (
          <>
            {!mailServer && (
              <Notice tone="waiting">
                {t('The worker has no SMTP_URL, so mail is kept unsent.')}
              </Notice>
            )}
            <Card>
              <Facts
                width="11rem"
                facts={parts.map(({ name, up }) => ({
                  label: name,
                  value: (
                    <Status tone={up ? 'done' : 'overdue'}>
                      {up ? t('Running') : t('Not answering')}
                    </Status>
                  ),
                }))}
              />
            </Card>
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
            <Part title={t('Failed mail and jobs')}>
              {failed.total === 0 ? (
                <Empty title={t('Nothing has failed')}>
                  {t('What fails appears here, and is tried again by itself until it works.')}
                </Empty>
              ) : (
                <DataTable
                  label={t('Failed mail and jobs')}
                  items={failed.items}
                  columns={[
                    {
                      label: t('Job'),
                      cell: ({ queue, about }) => [queue, about].filter(Boolean).join(': '),
                    },
                    { label: t('Since'), cell: ({ createdAt }) => formatMoment(createdAt) },
                    { label: t('Tries'), cell: ({ failures }) => failures },
                    { label: t('Last error'), cell: ({ lastError }) => lastError },
                  ]}
                  actions={({ id, about }) => (
                    <ActionButton
                      label={t('Retry now')}
                      about={about ?? undefined}
                      act={() =>
                        answer(
                          api.POST('/api/system/jobs/{id}/retry', { params: { path: { id } } }),
                        )
                      }
                      done={t('Trying again')}
                    />
                  )}
                />
              )}
              <Pager {...failed} />
            </Part>
          </>
        )}
      </Loaded>
    </Page>
  );
}
