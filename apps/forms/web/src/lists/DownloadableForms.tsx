import { contentFileUrl, formTypes, itemPath, plainText, type Published } from '@hearth/contracts';
import {
  Button,
  Day,
  Empty,
  Part,
  RichText,
  SelectInput,
  t,
  Unseen,
  useUrlState,
} from '@hearth/web';
import {
  CopyLink,
  DownloadButton,
  Grid,
  PagedTable,
  Previewing,
  usePublished,
} from '@hearth/web/records';
import { useState } from 'react';

const types = Object.keys(formTypes) as (keyof typeof formTypes)[];
/** The words that fit in 20 characters, or else the first word. */
const FIRST_20 = /^(?=.{21})(.{0,19}\S|\S+)\s.+/su;

function description({ text, language }: Published, expanded: boolean) {
  if (!text) return null;
  return expanded ? (
    <RichText html={text} level={3} language={language} />
  ) : (
    <span lang={language}>{plainText(text).replace(FIRST_20, '$1…')}</span>
  );
}

export function DownloadableForms() {
  const { oneOf, page, change } = useUrlState();
  const type = oneOf('type', types) ?? 'ALL_FORM';
  const [expanded, setExpanded] = useState(false);
  const forms = usePublished({
    kind: 'forms',
    category: type === 'ALL_FORM' ? undefined : type,
    page,
  });
  return (
    <Part title={t('Forms to download')}>
      <Previewing />
      <Grid sx={{ maxWidth: '36rem' }}>
        <SelectInput
          label={t('Type of form')}
          value={type}
          options={types.map((value) => ({ value, label: t(formTypes[value]) }))}
          onChange={({ target }) => change({ type: target.value, page: null }, { replace: true })}
        />
        <Button variant="outlined" onClick={() => setExpanded(!expanded)}>
          {expanded ? t('Collapse descriptions') : t('Expand descriptions')}
        </Button>
      </Grid>
      <PagedTable
        label={t('Forms to download')}
        query={forms}
        columns={[
          { label: t('Title'), cell: ({ title }) => title },
          { label: t('Description'), cell: (form) => description(form, expanded) },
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
