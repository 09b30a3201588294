import { formatCents } from '@hearth/contracts';
import { formKinds, formPaths, PAY_MILEAGE, statements } from '@hearth/forms-contract';
import {
  Button,
  Day,
  Empty,
  formatDay,
  Page,
  t,
  Unseen,
  useCan,
  useHomeId,
  useList,
  useUrlState,
} from '@hearth/web';
import {
  FormButton,
  OpenRequests,
  PagedTable,
  RequestSheet,
  TabBar,
  useAsks,
  useOpenForm,
} from '@hearth/web/records';
import { ClaimList } from '../mileage/ClaimList';
import { Lines } from './Lines';
import { Year } from './Year';

function StatementList() {
  const list = useList('/api/forms/providers/{providerId}/statements', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  const { form, rowId } = useOpenForm();
  const asks = useAsks();
  const asked = form === 'update' && list.data?.items.find(({ id }) => id === rowId);
  return (
    <>
      <PagedTable
        query={list}
        label={t('Statements')}
        columns={[
          { label: t('Payment date'), cell: ({ id }) => <Day date={id} /> },
          { label: t('Total'), cell: ({ total }) => formatCents(total) },
          { label: t('Lines'), cell: ({ lines }) => lines },
        ]}
        actions={({ id }) => (
          <>
            <Button href={`${formPaths.statement}?date=${id}`}>
              {t('View')}
              <Unseen> {formatDay(id)}</Unseen>
            </Button>
            {asks && (
              <FormButton opens="update" rowId={id} about={formatDay(id)}>
                {t('Request update')}
              </FormButton>
            )}
          </>
        )}
        empty={
          <Empty title={t('No statements yet')}>
            {t('Each payment to this home will appear here.')}
          </Empty>
        }
      />
      <OpenRequests section={statements} />
      {asked && (
        <RequestSheet
          topic={statements}
          about={{ opening: t('About the statement of {{date, day}}: ', { date: asked.id }) }}
        />
      )}
    </>
  );
}

const contents = { statements: StatementList, mileage: ClaimList, year: Year, lines: Lines };

export function History() {
  const ofPayers = useCan(PAY_MILEAGE) ? (['lines'] as const) : [];
  const tab = useUrlState().oneOf('tab', ['mileage', 'year', ...ofPayers]) ?? 'statements';
  const Content = contents[tab];
  const tabs = [
    { name: 'statements', label: t('Statements') },
    { name: 'mileage', label: t('Mileage') },
    { name: 'year', label: t('The year') },
    ...ofPayers.map((name) => ({ name, label: t('Imported lines') })),
  ];
  const add = useAsks() && tab === 'mileage' && (
    <Button variant="contained" href={formKinds.mileage.paths.new}>
      {t('Add new form')}
    </Button>
  );
  return (
    <Page title={t('Reimbursement history')} actions={add}>
      <TabBar label={t('Reimbursement history')} tabs={tabs} current={tab}>
        <Content />
      </TabBar>
    </Page>
  );
}
