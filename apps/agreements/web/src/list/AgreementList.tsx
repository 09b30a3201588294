import { agreements, HANDLE_AGREEMENTS, oldAgreements } from '@hearth/agreements-contract';
import {
  Button,
  Day,
  Empty,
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
  SectionDialogs,
  TabBar,
  UpdateButton,
  useAsks,
  useOpenForm,
} from '@hearth/web/records';
import { AgreementState } from '../agreement/parts';
import { HOME, linkTo } from '../agreement/paths';
import { Archive } from './Archive';
import { IssueSheet } from './IssueSheet';
import { NextStep } from './NextStep';

function Unfinished() {
  const list = useList(`${HOME}/agreements`, {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  return (
    <PagedTable
      query={list}
      label={t('Placement agreements')}
      columns={[
        { label: t('Child'), cell: ({ childName }) => childName },
        { label: t('Reference'), cell: ({ reference }) => reference },
        { label: t('Starts on'), cell: ({ startDate }) => <Day date={startDate} /> },
        { label: t('Status'), cell: ({ status }) => <AgreementState status={status} /> },
      ]}
      actions={(row) => (
        <>
          <NextStep agreement={row} />
          <Button href={linkTo('view', row.id)}>
            {t('View')}
            <Unseen> {row.reference}</Unseen>
          </Button>
          <UpdateButton service="agreements" row={row} about={row.reference} />
        </>
      )}
      empty={
        <Empty title={t('Nothing is waiting')}>
          {t(
            'When a child is placed, the agreement to sign appears here. Completed ones are in the archive.',
          )}
        </Empty>
      }
    />
  );
}

function Sheets() {
  const { form } = useOpenForm();
  const handles = useCan(HANDLE_AGREEMENTS);
  if (form === 'issue') return handles && <IssueSheet />;
  return form === 'update' || form === 'addition' ? (
    <RequestSheet topic={agreements} />
  ) : (
    <SectionDialogs section={oldAgreements} />
  );
}

export function AgreementList() {
  const tab = useUrlState().oneOf('tab', ['archive']) ?? 'current';
  const [asks, handles] = [useAsks(), useCan(HANDLE_AGREEMENTS)];
  const tabs = [
    { name: 'current', label: t('In progress') },
    { name: 'archive', label: t('Archive') },
  ];
  const actions = (
    <>
      {asks && (
        <FormButton opens="addition" variant="outlined">
          {t('Request addition')}
        </FormButton>
      )}
      {handles && (
        <FormButton opens="issue" variant="contained">
          {t('Issue an agreement')}
        </FormButton>
      )}
    </>
  );
  return (
    <Page title={t('Placement agreements')} actions={actions}>
      <TabBar label={t('Placement agreements')} tabs={tabs} current={tab}>
        {tab === 'archive' ? <Archive /> : <Unfinished />}
      </TabBar>
      <OpenRequests section={agreements} />
      <Sheets />
    </Page>
  );
}
