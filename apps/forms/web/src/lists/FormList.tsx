import { joinNames, type Page } from '@hearth/contracts';
import {
  fates,
  formKinds,
  standings,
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
import { own } from '../custom-forms/use-offered';
import { DraftButtons } from './DraftButtons';
import { formsPath } from './forms-path';

const summary = ({ summaryEntries }: FormSummary) => joinNames(summaryEntries.map(term)) || null;

const child = (): TableColumn<FormSummary> => ({
  label: t('Child'),
  cell: ({ childName }) => childName ?? t('No child chosen'),
});

const columns: Record<FiledKind, () => TableColumn<FormSummary>[]> = {
  incidents: () => [
    child(),
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Time'), cell: ({ time }) => time && formatTime(time) },
    { label: t('Incident type'), cell: summary },
  ],
  assessments: () => [
    child(),
    { label: t('Date of placement'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Entered'), cell: ({ enteredAt }) => formatMoment(enteredAt) },
  ],
  'custom-forms': () => [
    { label: t('Form'), cell: ({ title }) => title && own(title) },
    { label: t('About'), cell: ({ childName, memberName }) => childName ?? memberName },
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
  ],
  'daily-logs': () => [
    child(),
    { label: t('Date'), cell: ({ date }) => date && <Day date={date} /> },
    { label: t('Appointments'), cell: summary },
  ],
};

function statusOf(kind: FormKindName, { reference, review, onChecklist }: FormSummary) {
  if (!reference) return <Status tone="waiting">{t('Saved as draft')}</Status>;
  if (onChecklist)
    return (
      <Status tone={onChecklist === 'returned' ? 'waiting' : 'neutral'}>
        {t(fates[onChecklist])}
      </Status>
    );
  return (
    <>
      {review !== 'returned' && review !== 'replaced' && (
        <Status tone="done">{t(formKinds[kind].completed)}</Status>
      )}{' '}
      {review && (
        <Status tone={review === 'returned' ? 'waiting' : 'neutral'}>{t(standings[review])}</Status>
      )}
    </>
  );
}

/** A home's forms of one kind: all, or those about the chosen child. */
export function FormList({ kind }: { kind: FiledKind }) {
  const [homeId, { childId }] = [useHomeId(), useOwner()];
  const { title, noun, paths } = formKinds[kind];
  const { page, search } = useUrlState();
  const query = { page, child: childId ?? undefined, form: search.get('form') ?? undefined };
  const path = formsPath(homeId, kind);
  const forms = useQuery({
    ...pathQuery<Page<FormSummary>>(path, query),
    placeholderData: keepPreviousData,
  });

  function actions(row: FormSummary) {
    const { id, reference, childName, designId } = row;
    if (!reference)
      return <DraftButtons {...{ kind, id, designId }} about={childName ?? undefined} />;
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
        {!designId && <UpdateButton service="forms" row={row} about={reference} />}
      </>
    );
  }
  return (
    <>
      <PagedTable
        query={forms}
        label={t(title)}
        columns={[
          ...columns[kind](),
          { label: t('Reference'), cell: ({ reference }) => reference },
          { label: t('Status'), cell: (row) => statusOf(kind, row) },
        ]}
        actions={actions}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t('Each {{noun, term}} will appear here, drafts too.', { noun })}
          </Empty>
        }
      />
      <OpenRequests section={formKinds[kind]} />
      <RequestSheet topic={formKinds[kind]} />
    </>
  );
}
