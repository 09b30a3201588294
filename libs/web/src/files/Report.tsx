import type { ImportReport } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { t } from '../language/translate';
import { DataTable } from '../tables/DataTable';
import { Inline } from '../ui/Card';
import { Muted } from '../ui/Muted';
import { Notice } from '../ui/Notice';
import { useState } from 'react';

const ERRORS_AT_ONCE = 100;
const NOTICES_AT_ONCE = 20;

const numbered = <Item,>(items: Item[]) =>
  items.map((item, index) => ({ ...item, id: String(index) }));
const lineColumn = () => ({
  label: t('Line'),
  cell: ({ line }: { line: number }) => t('Line {{line}}', { line }),
});

function Errors({ errors }: Pick<ImportReport, 'errors'>) {
  const [shown, setShown] = useState(ERRORS_AT_ONCE);
  return (
    <>
      <DataTable
        label={t('Problems')}
        items={numbered(errors.slice(0, shown))}
        columns={[
          lineColumn(),
          { label: t('Column'), cell: ({ column }) => column },
          { label: t('Cause'), cell: ({ message }) => message },
        ]}
      />
      {errors.length > shown && (
        <Inline>
          <Button onClick={() => setShown(shown * 4)}>{t('Show more problems')}</Button>
        </Inline>
      )}
    </>
  );
}

function Notices({ notices }: Pick<ImportReport, 'notices'>) {
  const [shown, setShown] = useState(NOTICES_AT_ONCE);
  if (notices.length === 0) return null;
  const more = notices.length > shown && (
    <Button onClick={() => setShown(notices.length)}>
      {t('Show all {{total}} notes', { total: notices.length })}
    </Button>
  );
  return (
    <Notice tone="waiting" action={more}>
      <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {notices.slice(0, shown).map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
      </Stack>
    </Notice>
  );
}

function Preview({ preview, created, updated }: ImportReport) {
  if (preview.length === 0) return null;
  return (
    <>
      <DataTable
        label={t('Preview')}
        items={numbered(preview)}
        columns={[
          lineColumn(),
          { label: t('Record'), cell: ({ heading }) => heading || null },
          {
            label: t('What happens'),
            cell: ({ action, changed }) =>
              action === 'create'
                ? t('Added')
                : t('Changed: {{fields}}', { fields: changed.map((label) => t(label)).join(', ') }),
          },
        ]}
      />
      {created + updated > preview.length && (
        <Muted>{t('These are the first {{shown}}.', { shown: preview.length })}</Muted>
      )}
    </>
  );
}

/** What importing a file would do, or why it cannot be imported. */
export function Report({ report, name }: { report: ImportReport; name: string }) {
  const { errors, notices, created, updated, unchanged } = report;
  return (
    <>
      {errors.length > 0 ? (
        <Notice tone="overdue">
          {t(
            'Nothing was imported from {{name}}. Problems found: {{problems}}. Fix them and choose the file again.',
            { name, problems: errors.length },
          )}
        </Notice>
      ) : (
        <Notice tone="neutral">
          {t(
            'Preview of {{name}}, nothing saved yet: {{created}} to add, {{updated}} to change, {{unchanged}} unchanged.',
            { name, created, updated, unchanged },
          )}
        </Notice>
      )}
      <Notices notices={notices} />
      {errors.length > 0 ? <Errors errors={errors} /> : <Preview {...report} />}
    </>
  );
}
