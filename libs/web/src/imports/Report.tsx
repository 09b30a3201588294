import { formatCents, type ImportReport, type Section } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { t } from '../language/translate';
import { DataTable } from '../tables/DataTable';
import { Inline } from '../ui/Card';
import { Notice } from '../ui/Notice';
import { ImportRows, lineColumn, numbered, ReportLink } from './ImportRows';

const ERRORS_AT_ONCE = 20;
const NOTICES_AT_ONCE = 20;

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

function Totals({ totals }: Pick<ImportReport, 'totals'>) {
  return totals.map(({ label, inFile, change }) => (
    <Typography key={label}>
      {t('{{label}}: {{inFile}} in the file. The sum on record changes by {{change}}.', {
        label: t(label),
        inFile: formatCents(inFile),
        change: formatCents(change),
      })}
    </Typography>
  ));
}

function Summary({ report, name }: { report: ImportReport; name: string }) {
  const { errorCount, questions, created, updated, unchanged } = report;
  const problems = errorCount - questions.reduce((sum, { lines }) => sum + lines, 0);
  if (problems > 0) {
    return (
      <Notice tone="overdue">
        {t(
          'Nothing was imported from {{name}}. Problems found: {{problems}}. Fix them and choose the file again.',
          { name, problems },
        )}
      </Notice>
    );
  }
  if (errorCount > 0) {
    return (
      <Notice tone="waiting">
        {t('Nothing was imported from {{name}} yet. These lines need your answer.', { name })}
      </Notice>
    );
  }
  return (
    <Notice tone="neutral">
      {t(
        'Preview of {{name}}, nothing saved yet: {{created}} to add, {{updated}} to change, {{unchanged}} unchanged.',
        { name, created, updated, unchanged },
      )}
    </Notice>
  );
}

interface ReportProps {
  section: Section;
  report: ImportReport;
  name: string;
  /** Comes right after the summary. */
  children: ReactNode;
}

/** What importing a file would do, or why it cannot be imported. */
export function Report({ section, report, name, children }: ReportProps) {
  const { id: importId, errors, errorCount, notices, totals, preview } = report;
  const refused = errorCount > 0;
  return (
    <>
      <Summary report={report} name={name} />
      {children}
      <Notices notices={notices} />
      {refused ? <Errors errors={errors} /> : <Totals totals={totals} />}
      {preview.length > 0 && (
        <ImportRows key={importId} section={section} importId={importId} label={t('Preview')} />
      )}
      {(refused || preview.length > 0) && (
        <Inline>
          <ReportLink
            section={section}
            importId={importId}
            label={refused ? t('Download the whole list') : t('Download the preview')}
          />
        </Inline>
      )}
    </>
  );
}
