import {
  commonPaths,
  type ImportAnswers,
  type ImportReport,
  type Section,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useMemo, useState } from 'react';
import { refreshAll } from '../api/query-client';
import { useAction } from '../api/use-action';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { Notice } from '../ui/Notice';
import { Failure, Loading } from '../ui/states';
import { Answered, Questions } from './Questions';
import { Report } from './Report';
import { importPath } from './import-path';
import { sendFile, useCheck } from './use-check';

interface StepsProps {
  section: Section;
  file: File;
  onSaved: () => void;
}

function Saved({
  section,
  name,
  report,
}: {
  section: Section;
  name: string;
  report: ImportReport;
}) {
  const { created, updated, unchanged } = report;
  const onward = section.service !== 'forms' && (
    <Button href={section.owner ? commonPaths.findChildren : commonPaths.setProvider}>
      {section.owner ? t('See the children') : t('See the homes')}
    </Button>
  );
  return (
    <Notice tone="done" action={onward}>
      {t('Imported {{name}}: {{created}} added, {{updated}} changed, {{unchanged}} unchanged.', {
        name,
        created,
        updated,
        unchanged,
      })}
    </Notice>
  );
}

/** A file is checked first, and saved only if it still does what someone has seen. */
export function ImportSteps({ section, file, onSaved }: StepsProps) {
  const path = importPath(section);
  const [answers, setAnswers] = useState<ImportAnswers>({});
  const check = useCheck<ImportReport>(
    path,
    file,
    useMemo(() => ({ ...answers, dryRun: true }), [answers]),
  );
  const save = useAction({
    mutationFn: (previewId: string) =>
      sendFile<ImportReport>(path, file, { ...answers, previewId }),
    onSuccess({ saved }) {
      if (!saved) return;
      onSaved();
      void refreshAll();
    },
  });
  function answerWith(given: ImportAnswers) {
    save.reset();
    setAnswers(given);
  }

  const report = save.data ?? check.data;
  if (check.error) return <Failure error={check.error} />;
  if (!report || save.isPending) return <Loading />;
  if (report.saved) return <Saved section={section} name={file.name} report={report} />;
  const ready = report.errorCount === 0 && report.created + report.updated > 0;
  return (
    <>
      {save.data && (
        <Notice tone="waiting">
          {t('The preview was out of date, so nothing was saved. Check it again.')}
        </Notice>
      )}
      <Report section={section} report={report} name={file.name}>
        <Answered answers={answers} onChange={answerWith} />
      </Report>
      <Questions report={report} onAnswer={(given) => answerWith({ ...answers, ...given })} />
      {save.error && <Failure error={save.error} />}
      {ready && (
        <Inline>
          <Button variant="contained" onClick={() => save.mutate(report.id)}>
            {t('Import this file')}
          </Button>
        </Inline>
      )}
    </>
  );
}
