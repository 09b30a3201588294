import { HANDLE_AGREEMENTS, oldAgreements, type Archived } from '@hearth/agreements-contract';
import {
  Button,
  Empty,
  formatDay,
  Inline,
  Muted,
  t,
  Unseen,
  useCan,
  useHomeId,
  useList,
  useUrlState,
} from '@hearth/web';
import { DownloadButton, FormButton, PagedTable, UpdateButton } from '@hearth/web/records';
import { dailyRate, PdfButton } from '../agreement/parts';
import { HOME, homePath, linkTo } from '../agreement/paths';

const dateRange = ({ startDate, endDate }: Archived) =>
  endDate
    ? t('{{from}} to {{to}}', { from: formatDay(startDate), to: formatDay(endDate) })
    : t('From {{from}}', { from: formatDay(startDate) });

function Actions(row: Archived) {
  const { id, reference, fileName, childName } = row;
  const [homeId, handles] = [useHomeId(), useCan(HANDLE_AGREEMENTS)];
  const about = `${childName}, ${dateRange(row)}`;
  const label = (
    <>
      {t('Download')}
      <Unseen> {about}</Unseen>
    </>
  );
  const oldCopy = fileName ? (
    <DownloadButton url={`${homePath(homeId)}/${oldAgreements.name}/${id}/file`} name={fileName}>
      {label}
    </DownloadButton>
  ) : (
    <Muted sx={{ px: 1 }}>{t('No file yet')}</Muted>
  );
  return (
    <>
      {reference && (
        <Button href={linkTo('view', id)}>
          {t('View')}
          <Unseen> {reference}</Unseen>
        </Button>
      )}
      {reference ? <PdfButton id={id}>{label}</PdfButton> : oldCopy}
      {!reference && handles && (
        <FormButton opens="edit" rowId={id} about={about}>
          {t('Edit')}
        </FormButton>
      )}
      <UpdateButton service="agreements" {...{ row, about }} />
    </>
  );
}

export function Archive() {
  const list = useList(`${HOME}/archive`, {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  return (
    <>
      <PagedTable
        query={list}
        label={t('Archive')}
        columns={[
          { label: t('Child'), cell: ({ childName }) => childName },
          { label: t('Date range'), cell: dateRange },
          { label: t('Rate'), cell: ({ rate }) => dailyRate(rate) },
        ]}
        actions={(row) => <Actions {...row} />}
        empty={
          <Empty title={t('Nothing in the archive yet')}>
            {t('An agreement comes here once it is signed and acknowledged.')}
          </Empty>
        }
      />
      {useCan(HANDLE_AGREEMENTS) && (
        <Inline>
          <FormButton opens="add" variant="outlined">
            {t('Add an old agreement')}
          </FormButton>
        </Inline>
      )}
    </>
  );
}
