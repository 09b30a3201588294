import { formatCents } from '@hearth/contracts';
import { formKinds } from '@hearth/forms-contract';
import {
  answer,
  api,
  Button,
  Day,
  Empty,
  formatMoment,
  Inline,
  Muted,
  Status,
  t,
  Unseen,
  useList,
  useToday,
  useUrlState,
} from '@hearth/web';
import {
  ActionButton,
  FieldsForm,
  FormButton,
  PagedTable,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { v4 as newId } from 'uuid';
import { claimColumns } from './ClaimList';

export function Payable() {
  const { page, change } = useUrlState();
  const claims = useList('/api/forms/payable', { query: { page } });
  return (
    <>
      {Boolean(claims.data?.total) && (
        <Inline>
          <ActionButton
            variant="contained"
            label={t('Make a batch of all')}
            act={() => answer(api.POST('/api/forms/batches', { body: { id: newId() } }))}
            onDone={() => change({ tab: 'batches', page: null })}
          />
        </Inline>
      )}
      <PagedTable
        query={claims}
        label={t('Approved claims')}
        columns={[
          ...claimColumns(),
          { label: t('Home'), cell: ({ providerName }) => providerName },
        ]}
        actions={({ id, providerId, reference }) => (
          <Button href={`${formKinds.mileage.paths.print}?id=${id}&provider=${providerId}`}>
            {t('View')}
            <Unseen> {reference}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No claim is waiting for a batch')}>
            {t('Claims appear here after both approvals. Those to approve are in the work queue.')}
          </Empty>
        }
      />
    </>
  );
}

export function Batches() {
  const batches = useList('/api/forms/batches', { query: { page: useUrlState().page } });
  const { form, rowId, close } = useOpenForm();
  const today = useToday();
  return (
    <>
      <PagedTable
        query={batches}
        label={t('Batches')}
        columns={[
          { label: t('Batch'), cell: ({ reference }) => reference },
          { label: t('Made'), cell: ({ createdAt }) => formatMoment(createdAt) },
          { label: t('Claims'), cell: ({ claims }) => claims },
          { label: t('Total'), cell: ({ total }) => formatCents(total) },
          {
            label: t('Paid'),
            cell: ({ paidOn }) =>
              paidOn ? <Day date={paidOn} /> : <Status tone="waiting">{t('Not yet')}</Status>,
          },
        ]}
        actions={({ id, reference, paidOn, forAdmin }) =>
          forAdmin ? (
            <Muted>
              {t('Another staff member exports and pays this one. It is in their work queue.')}
            </Muted>
          ) : (
            <>
              <Button href={`/api/forms/batches/${id}/export`}>
                {t('Export to CSV')}
                <Unseen> {reference}</Unseen>
              </Button>
              {!paidOn && (
                <FormButton opens="paid" rowId={id} about={reference}>
                  {t('Mark paid')}
                </FormButton>
              )}
            </>
          )
        }
        empty={<Empty title={t('No batches yet')}>{t('Make one from the approved claims.')}</Empty>}
      />
      {form === 'paid' && rowId && (
        <Sheet title={t('Mark paid')} onClose={close}>
          <FieldsForm
            fields={{
              paidOn: {
                kind: 'date',
                label: 'Payment date',
                required: true,
                past: true,
                hint: 'The families see it at once. This cannot be undone.',
              },
            }}
            initial={{ paidOn: today }}
            submitLabel={t('Save')}
            send={({ values: body }) =>
              answer(
                api.POST('/api/forms/batches/{id}/paid', { params: { path: { id: rowId } }, body }),
              )
            }
            onSent={close}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}
