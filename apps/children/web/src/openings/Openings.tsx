import type { Opening } from '@hearth/children-contract';
import {
  answer,
  api,
  Empty,
  formatMoment,
  Muted,
  Page,
  Status,
  t,
  useList,
  useUrlState,
} from '@hearth/web';
import { ActionButton, PagedTable } from '@hearth/web/records';

function Review({ opening: { id, own, reviewedBy, userName, childName } }: { opening: Opening }) {
  if (reviewedBy)
    return <Status tone="done">{t('Reviewed by {{name}}', { name: reviewedBy })}</Status>;
  if (own) return <Status tone="waiting">{t('Waiting for review')}</Status>;
  return (
    <ActionButton
      label={t('Mark as reviewed')}
      about={`${userName}, ${childName}`}
      act={() =>
        answer(api.POST('/api/children/openings/{id}/review', { params: { path: { id } } }))
      }
      done={t('Changes saved')}
    />
  );
}

export function Openings() {
  return (
    <Page
      title={t('Opened with a reason')}
      lead={t('The records that workers have opened outside their caseloads, and why.')}
    >
      <PagedTable
        query={useList('/api/children/openings', { query: { page: useUrlState().page } })}
        label={t('Opened with a reason')}
        columns={[
          { label: t('Worker'), cell: ({ userName }) => userName },
          { label: t('Child'), cell: ({ childName }) => childName },
          {
            label: t('When'),
            cell: ({ at, until }) => (
              <>
                {formatMoment(at)}
                <Muted>{t('Until {{when}}', { when: formatMoment(until) })}</Muted>
              </>
            ),
          },
          { label: t('Reason'), cell: ({ reason }) => reason },
        ]}
        actions={(opening) => <Review opening={opening} />}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t('When someone on your team opens a record with a reason, it appears here.')}
          </Empty>
        }
      />
    </Page>
  );
}
