import { isFamily, joinNames } from '@hearth/contracts';
import { formKinds, formPaths, RECORD_VISITS, type VisitSummary } from '@hearth/forms-contract';
import {
  Button,
  Day,
  Empty,
  Page,
  t,
  term,
  Unseen,
  useCaller,
  useCan,
  useHomeId,
  useList,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { PagedTable, type TableColumn } from '@hearth/web/records';
import { DraftButtons } from '../lists/DraftButtons';
import { startLabel, VisitStatus } from './words';

const rowActions = ({ id, kind, reference }: VisitSummary) =>
  reference ? (
    <Button href={`${formPaths.viewVisit}?id=${id}`}>
      {t('View')}
      <Unseen> {reference}</Unseen>
    </Button>
  ) : (
    <DraftButtons {...{ kind, id }} />
  );

export function Visits() {
  const { page, search } = useUrlState();
  const [family, records] = [isFamily(useCaller()), useCan(RECORD_VISITS)];
  const child = search.get('child') || undefined;
  const query = useList('/api/forms/providers/{providerId}/visits', {
    path: { providerId: useHomeId() },
    query: { page, child },
  });
  const columns: TableColumn<VisitSummary>[] = [
    {
      label: t('Kind of contact'),
      cell: ({ contact, kind }) => term(contact ?? formKinds[kind].heading),
    },
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Children'), cell: ({ children }) => joinNames(children) || null },
    { label: t('Written by'), cell: ({ worker }) => worker },
    { label: t('Reference'), cell: ({ reference }) => reference },
    ...(family
      ? []
      : [{ label: t('Status'), cell: (row: VisitSummary) => <VisitStatus {...row} /> }]),
  ];
  return (
    <Page
      title={t('Visits and notes')}
      lead={
        child && (
          <>
            {t('Only those about the chosen child.')}{' '}
            <Button href={formPaths.visits}>{t('Show all')}</Button>
          </>
        )
      }
      actions={
        records && (
          <>
            <Button variant="outlined" href={withSearch(formPaths.addNote, { child })}>
              {startLabel('case-notes')}
            </Button>
            <Button variant="contained" href={formPaths.recordVisit}>
              {startLabel('visits')}
            </Button>
          </>
        )
      }
    >
      <PagedTable
        {...{ query, columns }}
        label={t('Visits and notes')}
        actions={rowActions}
        empty={
          <Empty title={t('Nothing here yet')}>
            {family
              ? t('When your worker shares the record of a visit or a note, it appears here.')
              : t('Visits and notes will appear here.')}
          </Empty>
        }
      />
    </Page>
  );
}
