import { formatCents, formKinds, statements } from '@hearth/contracts';
import {
  answer,
  api,
  Button,
  Card,
  Day,
  Empty,
  formatDay,
  Loaded,
  Page,
  t,
  Unseen,
  useHomeId,
  useList,
  useRead,
  useUrlState,
  withSearch,
} from '@hearth/web';
import {
  DocumentView,
  ActionButton,
  DownloadButton,
  FormButton,
  OpenRequests,
  PagedTable,
  RequestForm,
  Sheet,
  TabBar,
  useAsks,
  useOpenForm,
} from '@hearth/web/records';
import { ClaimList } from '../mileage/ClaimList';
import { Year } from './Year';

function StatementList() {
  const list = useList('/api/forms/providers/{providerId}/statements', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  const { form, rowId, close } = useOpenForm();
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
            <Button href={`/print/rehistory?date=${id}`}>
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
      {asks && asked && (
        <Sheet title={t('Request update')} onClose={close}>
          <RequestForm
            kind="update"
            service="forms"
            section={statements}
            opening={t('About the statement of {{date, day}}: ', { date: asked.id })}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}

const contents = { statements: StatementList, mileage: ClaimList, year: Year };

export function History() {
  const tab = useUrlState().oneOf('tab', ['mileage', 'year']) ?? 'statements';
  const Content = contents[tab];
  const tabs = [
    { name: 'statements', label: t('Statements') },
    { name: 'mileage', label: t('Mileage') },
    { name: 'year', label: t('The year') },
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

function One({ date }: { date: string }) {
  const path = { providerId: useHomeId() };
  const statement = useRead('/api/forms/providers/{providerId}/statement', {
    path,
    query: { date },
  });
  const { document, total = 0 } = statement.data ?? {};
  const actions = document && (
    <>
      <DownloadButton
        variant="outlined"
        url={withSearch(`/api/forms/providers/${path.providerId}/statement/pdf`, { date })}
        name={`Statement ${date}.pdf`}
      >
        {t('PDF')}
      </DownloadButton>
      <Button variant="outlined" onClick={() => window.print()}>
        {t('Print')}
      </Button>
      <ActionButton
        variant="outlined"
        label={t('Email me this statement')}
        act={() =>
          answer(
            api.POST('/api/forms/providers/{providerId}/statement/email', {
              params: { path },
              body: { date },
            }),
          )
        }
        done={t('Email sent')}
      />
    </>
  );
  return (
    <Page
      title={t('Payment statement')}
      lead={document && `${formatDay(date)}: ${formatCents(total)}`}
      actions={actions}
    >
      <Loaded query={statement}>
        {(loaded) => (
          <Card>
            <DocumentView blocks={loaded.document.blocks} />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

export function Statement() {
  const date = useUrlState().search.get('date');
  return date ? <One date={date} /> : <History />;
}
