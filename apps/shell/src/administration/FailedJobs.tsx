import type { Page } from '@hearth/contracts';
import type { FailedJob } from '@hearth/gateway-contract';
import { answer, api, Empty, formatMoment, Muted, Part, t } from '@hearth/web';
import { ActionButton, DataTable, Pager } from '@hearth/web/records';

function WhatFailed({ queue, mailKind, about, lastError }: FailedJob) {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {[mailKind ? `${queue} (${mailKind})` : queue, about].filter(Boolean).join(': ')}
      <Muted>{lastError}</Muted>
    </div>
  );
}

function Actions({ id, about, dismissible }: FailedJob) {
  const params = { path: { id } };
  return (
    <>
      <ActionButton
        label={t('Retry now')}
        about={about ?? undefined}
        act={() => answer(api.POST('/api/system/jobs/{id}/retry', { params }))}
        done={t('Trying again')}
      />
      {dismissible && (
        <ActionButton
          label={t('Dismiss')}
          about={about ?? undefined}
          ask={{
            title: t('Dismiss this?'),
            text: t('It leaves this list, and cannot be tried again.'),
          }}
          act={() => answer(api.POST('/api/system/jobs/{id}/dismiss', { params }))}
          done={t('Dismissed')}
        />
      )}
    </>
  );
}

export function FailedJobs({ failed }: { failed: Page<FailedJob> }) {
  return (
    <Part
      title={t('Failed mail and jobs')}
      actions={
        failed.total > 1 && (
          <ActionButton
            variant="outlined"
            label={t('Retry all')}
            act={() => answer(api.POST('/api/system/jobs/retry'))}
            done={t('Trying again')}
          />
        )
      }
    >
      {failed.total === 0 ? (
        <Empty title={t('Nothing has failed')}>
          {t(
            'What fails appears here. Unless it was refused, it is tried again by itself for three days.',
          )}
        </Empty>
      ) : (
        <DataTable
          label={t('Failed mail and jobs')}
          items={failed.items}
          columns={[
            {
              label: t('Job'),
              cell: (job) => <WhatFailed {...job} />,
            },
            { label: t('Since'), cell: ({ createdAt }) => formatMoment(createdAt) },
            { label: t('Tries'), cell: ({ failures }) => failures },
            {
              label: t('Next try'),
              cell: ({ nextTryAt }) => (nextTryAt ? formatMoment(nextTryAt) : t('Given up')),
            },
          ]}
          actions={(job) => <Actions {...job} />}
        />
      )}
      <Pager {...failed} />
    </Part>
  );
}
