import { importLimit, type ImportReport, type Section } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { answer, call } from '../api/client';
import { refreshAll } from '../api/query-client';
import { useAction } from '../api/use-action';
import { t } from '../language/translate';
import { Card, Inline } from '../ui/Card';
import { Notice } from '../ui/Notice';
import { Part } from '../ui/Page';
import { Failure, Loading } from '../ui/states';
import { fileBody } from './file-body';
import { FilePicker } from './FilePicker';
import { Report } from './Report';

/** A chosen file is checked first, and saved only when someone has seen what it would do. */
export function ImportFile({ section }: { section: Section }) {
  const {
    mutate,
    variables,
    data: report,
    error,
    isPending,
  } = useAction({
    mutationFn: async ({ file, dryRun }: { file: File; dryRun: boolean }) =>
      answer(
        call<ImportReport>('post', `/api/${section.service}/sections/${section.name}/import`, {
          params: { query: { dryRun: String(dryRun) } },
          ...fileBody(file, importLimit),
        }),
      ),
    onSuccess: ({ saved }) => saved && void refreshAll(),
  });
  const file = variables?.file;
  const ready =
    report && !report.saved && report.errors.length === 0 && report.created + report.updated > 0;
  return (
    <Card>
      <Part title={t('Import')}>
        <FilePicker
          label={t('File')}
          hint={t('CSV or .xlsx, up to 50 MB. You will see a preview before anything is saved.')}
          accept=".csv,.tsv,.txt,.xlsx"
          busy={isPending}
          onPick={([picked]) => picked && mutate({ file: picked, dryRun: true })}
        />
        {isPending && <Loading />}
        {error && <Failure error={error} />}
        {file && report?.saved && (
          <Notice
            tone="done"
            action={
              section.service !== 'forms' && (
                <Button href={section.owner ? '/children' : '/staff'}>
                  {section.owner ? t('See the children') : t('See the homes')}
                </Button>
              )
            }
          >
            {t(
              'Imported {{name}}: {{created}} added, {{updated}} changed, {{unchanged}} unchanged.',
              {
                name: file.name,
                created: report.created,
                updated: report.updated,
                unchanged: report.unchanged,
              },
            )}
          </Notice>
        )}
        {file && report && !report.saved && <Report report={report} name={file.name} />}
        {file && ready && (
          <Inline>
            <Button variant="contained" onClick={() => mutate({ file, dryRun: false })}>
              {t('Import this file')}
            </Button>
          </Inline>
        )}
      </Part>
    </Card>
  );
}
