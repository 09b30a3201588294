import { joinNames, type Page } from '@hearth/contracts';
import {
  formKinds,
  type FiledKind,
  type FormKindName,
  type FormSummary,
} from '@hearth/forms-contract';
import {
  Button,
  Day,
  Empty,
  formatMoment,
  formatTime,
  keepPreviousData,
  pathQuery,
  Status,
  t,
  term,
  Unseen,
  useHomeId,
  useQuery,
  useUrlState,
} from '@hearth/web';
import {
  DownloadButton,
  OpenRequests,
  PagedTable,
  RequestSheet,
  UpdateButton,
  useOwner,
  type TableColumn,
} from '@hearth/web/records';
import { DraftButtons } from './DraftButtons';
import { formsPath } from './forms-path';

const summary = ({ summaryEntries }: FormSummary) => joinNames(summaryEntries.map(term)) || null;

const own: Record<FiledKind, () => TableColumn<FormSummary>[]> = {
  incidents: () => [
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Time'), cell: ({ time }) => time && formatTime(time) },
    { label: t('Incident type'), cell: summary },
  ],
  assessments: () => [
    { label: t('Date of placement'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Entered'), cell: ({ enteredAt }) => formatMoment(enteredAt) },
  ],
  'custom-forms': () => [{ label: t('Date'), cell: ({ date }) => date && <Day date={date} /> }],
  'daily-logs': () => [
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Appointments'), cell: summary },
  ],
};

function statusOf(kind: FormKindName, { reference, review }: FormSummary) {
  if (!reference) return <Status tone="waiting">{t('Saved as draft')}</Status>;
  return (
    <>
      <Status tone="done">{t(formKinds[kind].completed)}</Status>{' '}
      {review && (
        <Status tone="neutral">{review === 'done' ? t('Reviewed') : t('With the worker')}</Status>
      )}
    </>
  );
}

/** A home's forms of one kind: all, or those about the chosen child. */
export function FormList({ kind }: { kind: FiledKind }) {
  const [homeId, { childId }] = [useHomeId(), useOwner()];
  const { title, noun, paths } = formKinds[kind];
  const query = { page: useUrlState().page, child: childId ?? undefined };
  const path = formsPath(homeId, kind);
  const forms = useQuery({
    ...pathQuery<Page<FormSummary>>(path, query),
    placeholderData: keepPreviousData,
  });

  function actions(row: FormSummary) {
    const { id, reference, childName } = row;
    if (!reference) return <DraftButtons {...{ kind, id }} about={childName ?? undefined} />;
    return (
      <>
        <Button href={`${paths.print}?id=${id}`}>
          {t('View')}
          <Unseen> {reference}</Unseen>
        </Button>
        <DownloadButton url={`${path}/${id}/pdf`}>
          {t('PDF')}
          <Unseen> {reference}</Unseen>
        </DownloadButton>
        <UpdateButton service="forms" row={row} about={reference} />
      </>
    );
  }
  return (
    <>
      <PagedTable
        query={forms}
        label={t(title)}
        columns={[
          { label: t('Child'), cell: ({ childName }) => childName ?? t('No child chosen') },
          ...own[kind](),
          { label: t('Reference'), cell: ({ reference }) => reference },
          { label: t('Status'), cell: (row) => statusOf(kind, row) },
        ]}
        actions={actions}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t(
              'Each {{noun, term}} will appear here, drafts too. Use the button above to write one.',
              { noun },
            )}
          </Empty>
        }
      />
      <OpenRequests section={formKinds[kind]} />
      <RequestSheet topic={formKinds[kind]} />
    </>
  );
}
