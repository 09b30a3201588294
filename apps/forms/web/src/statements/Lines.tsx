import { formatCents } from '@hearth/contracts';
import { voidFields, type StatementLine } from '@hearth/forms-contract';
import {
  announce,
  answer,
  api,
  Day,
  Empty,
  formatDay,
  Status,
  t,
  Typography,
  useHomeId,
  useList,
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

const LINES = '/api/forms/providers/{providerId}/statement-lines';

const about = ({ paymentDate, child, serviceType, amount }: StatementLine) =>
  [formatDay(paymentDate), child, serviceType, formatCents(amount)].filter(Boolean).join(' · ');

function VoidForm({ line, onClose }: { line: StatementLine; onClose: () => void }) {
  const { id, version } = line;
  const params = { path: { providerId: useHomeId(), id } };
  return (
    <Sheet title={t('Void this line')} onClose={onClose}>
      <Typography sx={{ fontWeight: 600 }}>{about(line)}</Typography>
      <Typography>
        {t("It leaves the home's statement and totals at once. You can restore it here.")}
      </Typography>
      <FieldsForm
        draftName={`void ${id}`}
        fields={voidFields}
        submitLabel={t('Void this line')}
        send={({ values }) =>
          answer(api.POST(`${LINES}/{id}/void`, { params, body: { ...values, version } }))
        }
        onSent={() => {
          announce(t('Changes saved'));
          onClose();
        }}
        onClose={onClose}
      />
    </Sheet>
  );
}

/** A home's imported lines, for Contract Services to void and restore. */
export function Lines() {
  const [providerId, { search, page }] = [useHomeId(), useUrlState()];
  const lines = useList(LINES, {
    path: { providerId },
    query: { page, date: search.get('date') ?? undefined },
  });
  const { form, rowId, close } = useOpenForm();
  const voiding = form === 'void' && lines.data?.items.find(({ id }) => id === rowId);
  const restore = ({ id, version }: StatementLine) =>
    answer(
      api.POST(`${LINES}/{id}/restore`, {
        params: { path: { providerId, id } },
        body: { version },
      }),
    );
  return (
    <>
      <PagedTable
        query={lines}
        label={t('Imported lines')}
        columns={[
          { label: t('Payment date'), cell: ({ paymentDate }) => <Day date={paymentDate} /> },
          { label: t('Child'), cell: ({ child }) => child },
          { label: t('Type of service'), cell: ({ serviceType }) => serviceType },
          { label: t('Notes'), cell: ({ notes }) => notes },
          { label: t('Amount'), cell: ({ amount }) => formatCents(amount) },
          {
            label: t('Status'),
            cell: ({ voidReason }) =>
              voidReason && (
                <>
                  <Status tone="past">{t('Voided')}</Status> {voidReason}
                </>
              ),
          },
        ]}
        actions={(line) =>
          line.voidReason ? (
            <ActionButton
              label={t('Restore')}
              about={about(line)}
              act={() => restore(line)}
              done={t('Changes saved')}
            />
          ) : (
            <FormButton opens="void" rowId={line.id} about={about(line)}>
              {t('Void')}
            </FormButton>
          )
        }
        empty={
          <Empty title={t('No imported lines')}>
            {t('Lines appear here once they are imported under Pay mileage.')}
          </Empty>
        }
      />
      {voiding && <VoidForm line={voiding} onClose={close} />}
    </>
  );
}
