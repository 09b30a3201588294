import { isFamily } from '@hearth/contracts';
import { formKinds, RECORD_VISITS, visitSteps, type VisitRecord } from '@hearth/forms-contract';
import {
  Box,
  Card,
  formatMoment,
  Loaded,
  Muted,
  Notice,
  Page,
  Part,
  retold,
  Rows,
  Stack,
  t,
  Typography,
  useCaller,
  useCan,
  useHomeId,
  useRead,
  useUrlState,
} from '@hearth/web';
import { DocumentView, DownloadButton, PrintButton } from '@hearth/web/records';
import { formsPath } from '../lists/forms-path';
import { FollowUps } from './FollowUps';
import { VisitActions } from './VisitActions';
import { Visits } from './Visits';
import { VisitStatus } from './words';

const History = ({ steps }: VisitRecord) => (
  <Part title={t('History')}>
    <Card flush>
      <Rows>
        {steps.map(({ id, step, by, at, note }) => (
          <Box component="li" key={id} sx={{ px: 2, py: 1.5 }}>
            <Typography sx={{ fontWeight: 600 }}>{t(visitSteps[step])}</Typography>
            <Muted>{t('{{when}} by {{name}}', { when: formatMoment(at), name: by })}</Muted>
            {note && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{note}</Typography>}
          </Box>
        ))}
      </Rows>
    </Card>
  </Part>
);

function Shown({ record }: { record: VisitRecord }) {
  const { status, struck, steps, followUps } = record;
  const marks = useCan(RECORD_VISITS) && !struck && followUps.length > 0;
  const last = steps.findLast(({ step }) => step === 'return' || step === 'withdraw');
  return (
    <Stack spacing={2.5} useFlexGap sx={{ maxWidth: '52rem' }}>
      {status === 'returned' && last?.note && (
        <Notice tone="waiting">
          {t('{{name}} returned this form:', { name: last.by })}{' '}
          <b style={{ whiteSpace: 'pre-wrap' }}>{last.note}</b>
        </Notice>
      )}
      <Card paper>
        <DocumentView document={record.document} />
      </Card>
      <VisitActions record={record} />
      <Stack spacing={2.5} sx={{ displayPrint: 'none' }}>
        {marks && <FollowUps followUps={followUps} />}
        {steps.length > 0 && <History {...record} />}
      </Stack>
    </Stack>
  );
}

function One({ id }: { id: string }) {
  const [providerId, family] = [useHomeId(), isFamily(useCaller())];
  const query = useRead('/api/forms/providers/{providerId}/visits/{id}/record', {
    path: { providerId, id },
  });
  const record = query.data;
  return (
    <Page
      title={record ? `${t(formKinds[record.kind].heading)} ${record.reference}` : t('Visit')}
      lead={
        record && (
          <>
            {retold(record.document.subtitle ?? '', record.document.phrases)}{' '}
            {!family && <VisitStatus {...record} />}
          </>
        )
      }
      actions={
        record && (
          <>
            <DownloadButton variant="outlined" url={`${formsPath(providerId, 'visits', id)}/pdf`}>
              {t('PDF')}
            </DownloadButton>
            <PrintButton />
          </>
        )
      }
    >
      <Loaded query={query}>{(loaded) => <Shown record={loaded} />}</Loaded>
    </Page>
  );
}

export function VisitView() {
  const id = useUrlState().search.get('id');
  return id ? <One key={id} id={id} /> : <Visits />;
}
