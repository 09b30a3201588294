import { claimLabels, formatCents, formKinds, type ClaimSummary } from '@hearth/contracts';
import {
  answer,
  Button,
  call,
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
  ActionButton,
  formsPath,
  OpenRequests,
  PagedTable,
  RequestForm,
  Sheet,
  UpdateButton,
  useAsks,
  useOpenForm,
  type TableColumn,
} from '@hearth/web/records';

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
  const { form, rowId, close } = useOpenForm();
  const asks = useAsks();
  const draftActions = (id: string) =>
    asks && (
      <>
        <Button href={`${paths.edit}?id=${id}`}>{t('Edit')}</Button>
        <ActionButton
          label={t('Discard')}
          color="error"
          ask={{
            title: t('Discard this draft?'),
            text: t('What was typed in it is gone for good.'),
          }}
          act={() => answer(call('delete', `${formsPath(providerId, 'mileage', id)}/draft`))}
        />
      </>
    );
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
            draftActions(claim.id)
          )
        }
        empty={
          <Empty title={t('No claims yet')}>
            {t('Use the button above to claim the miles that you drove for a child.')}
          </Empty>
        }
      />
      <OpenRequests section={formKinds.mileage} />
      {asks && form === 'update' && rowId && (
        <Sheet title={t('Request update')} onClose={close}>
          <RequestForm
            kind="update"
            service="forms"
            section={formKinds.mileage}
            row={{ id: rowId }}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}
