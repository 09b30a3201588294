import {
  ALL_FORMS,
  contentFileUrl,
  itemPath,
  type Published,
} from '@hearth/content-management-contract';
import { plainText } from '@hearth/contracts';
import {
  Day,
  Empty,
  Part,
  RichText,
  SelectInput,
  t,
  term,
  Unseen,
  useRead,
  useUrlState,
} from '@hearth/web';
import { DownloadButton, Grid, PagedTable, useDescriptions } from '@hearth/web/records';
import { CopyLink } from '../published/CopyLink';
import { Previewing } from '../published/Previewing';
import { usePublished } from '../published/use-published';

export function DownloadableForms() {
  const { search, page, change } = useUrlState();
  const types = useRead('/api/content-management/form-types').data?.items ?? [];
  const asked = search.get('type') ?? '';
  // A bookmark may hold a type's code, or an earlier wording.
  const chosen =
    types.find(({ value }) => value === asked) ??
    types.find(({ formerly }) => formerly.includes(asked));
  const type = chosen?.value ?? ALL_FORMS;
  const forms = usePublished({
    kind: 'forms',
    category: type === ALL_FORMS ? undefined : type,
    page,
  });
  const items = forms.data?.items ?? [];
  const { expanded, shown, toggle } = useDescriptions(
    items.map(({ text }) => plainText(text ?? '')),
  );

  function description({ text, language }: Published) {
    if (!text) return null;
    return expanded ? (
      <RichText html={text} level={3} language={language} />
    ) : (
      <span lang={language}>{shown(plainText(text))}</span>
    );
  }

  return (
    <Part title={t('Forms to download')}>
      <Previewing />
      {(items.length > 0 || type !== ALL_FORMS) && (
        <Grid sx={{ maxWidth: '36rem' }}>
          <SelectInput
            label={t('Type of form')}
            value={type}
            options={types
              .filter((one) => !one.retired || one === chosen)
              .map(({ value }) => ({ value, label: term(value) }))}
            onChange={({ target }) => change({ type: target.value, page: null }, { replace: true })}
          />
          {toggle}
        </Grid>
      )}
      <PagedTable
        label={t('Forms to download')}
        query={forms}
        columns={[
          { label: t('Title'), cell: ({ title }) => title },
          { label: t('Description'), cell: description },
          { label: t('Date'), cell: ({ date }) => (date ? <Day date={date} /> : null) },
        ]}
        actions={({ id, title, fileId, fileName }) => (
          <>
            <DownloadButton url={contentFileUrl(fileId ?? '')} name={fileName ?? title}>
              {t('Download')}
              <Unseen> {title}</Unseen>
            </DownloadButton>
            <CopyLink path={itemPath(id)} about={title} />
          </>
        )}
        empty={
          <Empty title={t('No forms here')}>
            {t('Forms to print and fill in by hand appear here once the agency adds them.')}
          </Empty>
        }
      />
    </Part>
  );
}
