import { formatCents, formatRate, formKinds, rateFields, statementLines } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Button,
  Card,
  Day,
  Empty,
  formatMoment,
  Inline,
  Loaded,
  Muted,
  Page,
  Part,
  Status,
  t,
  Unseen,
  useList,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import {
  ActionButton,
  DataTable,
  FieldsForm,
  FormButton,
  ImportFile,
  PagedTable,
  Sheet,
  TabBar,
  useOpenForm,
} from '@hearth/web/records';
import { v4 as newId } from 'uuid';
import { claimColumns } from './ClaimList';

function Payable() {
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

function Batches() {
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
        actions={({ id, reference, paidOn }) => (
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
        )}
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

const Rates = () => (
  <>
    <Loaded query={useRead('/api/forms/rates')}>
      {({ items }) => (
        <DataTable
          label={t('Rates')}
          items={items.map((rate) => ({ ...rate, id: rate.fromDate }))}
          columns={[
            { label: t('In force from'), cell: ({ id }) => <Day date={id} /> },
            { label: t('A mile'), cell: ({ mills }) => formatRate(mills) },
          ]}
        />
      )}
    </Loaded>
    <Card>
      <Part title={t('Set a rate')}>
        <Muted>
          {t(
            'A date that is listed gets the new rate. Claims that are already submitted keep theirs.',
          )}
        </Muted>
        <FieldsForm
          draftName="rate"
          fields={rateFields}
          submitLabel={t('Save')}
          send={({ values: body }) => answer(api.PUT('/api/forms/rates', { body }))}
          onSent={() => announce(t('Changes saved'))}
        />
      </Part>
    </Card>
  </>
);

const Statements = () => (
  <>
    <Muted>
      {t(
        "Import what accounting has paid, one line for each service. A line that names a claim, like M-2001, takes the place of that claim's own lines.",
      )}
    </Muted>
    <ImportFile section={statementLines} />
    <Inline>
      <Button variant="outlined" href="/api/forms/sections/statement-lines/template">
        {t('CSV template')}
      </Button>
      <Button variant="outlined" href="/api/forms/sections/statement-lines/export">
        {t('Export to CSV')}
      </Button>
    </Inline>
  </>
);

const contents = { payable: Payable, batches: Batches, rates: Rates, statements: Statements };

export function Payments() {
  const tab = useUrlState().oneOf('tab', ['batches', 'rates', 'statements']) ?? 'payable';
  const Content = contents[tab];
  const tabs = [
    { name: 'payable', label: t('Approved') },
    { name: 'batches', label: t('Batches') },
    { name: 'rates', label: t('Rates') },
    { name: 'statements', label: t('Import statements') },
  ];
  return (
    <Page title={t('Pay mileage')}>
      <TabBar label={t('Pay mileage')} tabs={tabs} current={tab}>
        <Content />
      </TabBar>
    </Page>
  );
}
