import { formatCents } from '@hearth/contracts';
import { claimLabels, formKinds, type ClaimSummary } from '@hearth/forms-contract';
import {
  Button,
  Empty,
  formatMoment,
  Status,
  t,
  Unseen,
  useHomeId,
  useList,
  useUrlState,
  type Tone,
} from '@hearth/web';
import {
  OpenRequests,
  PagedTable,
  RequestSheet,
  UpdateButton,
  type TableColumn,
} from '@hearth/web/records';
import { DraftButtons } from '../lists/DraftButtons';

const { paths } = formKinds.mileage;
const tones: Partial<Record<ClaimSummary['status'], Tone>> = {
  draft: 'waiting',
  returned: 'waiting',
  denied: 'overdue',
  paid: 'done',
};

export const claimColumns = (): TableColumn<ClaimSummary>[] => [
  { label: t('Claim'), cell: ({ reference }) => reference ?? t('Draft') },
  { label: t('Entered'), cell: ({ enteredAt }) => formatMoment(enteredAt) },
  { label: t('Children'), cell: ({ children }) => children },
  { label: t('Total'), cell: ({ total }) => (total === null ? null : formatCents(total)) },
];

export function ClaimList() {
  const providerId = useHomeId();
  const claims = useList('/api/forms/providers/{providerId}/mileage', {
    path: { providerId },
    query: { page: useUrlState().page },
  });

  return (
    <>
      <PagedTable
        query={claims}
        label={t('Mileage claims')}
        columns={[
          ...claimColumns(),
          {
            label: t('Status'),
            cell: ({ status }) => (
              <Status tone={tones[status] ?? 'neutral'}>
                {t(status === 'draft' ? 'Saved as draft' : claimLabels[status])}
              </Status>
            ),
          },
        ]}
        actions={(claim) =>
          claim.reference ? (
            <>
              <Button href={`${paths.print}?id=${claim.id}`}>
                {t('View')}
                <Unseen> {claim.reference}</Unseen>
              </Button>
              <UpdateButton service="forms" row={claim} about={claim.reference} />
            </>
          ) : (
            <DraftButtons kind="mileage" id={claim.id} about={formatMoment(claim.enteredAt)} />
          )
        }
        empty={
          <Empty title={t('No claims yet')}>
            {t('Use the button above to claim the miles that you drove for a child.')}
          </Empty>
        }
      />
      <OpenRequests section={formKinds.mileage} />
      <RequestSheet topic={formKinds.mileage} />
    </>
  );
}
