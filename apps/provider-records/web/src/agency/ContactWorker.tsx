import { Card, Muted, Page, Stack, t } from '@hearth/web';
import { OnCall, RequestForm, useOffice } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';
import { WorkerCard } from './WorkerCard';

export function ContactWorker() {
  const home = useProfile().data;
  const date = useOffice()?.answerBy;
  return (
    <Page
      title={t('Contact my worker')}
      lead={t('If it cannot wait, call. In an emergency, call 911.')}
    >
      <Stack spacing={2} sx={{ maxWidth: '44rem' }}>
        {home && <WorkerCard worker={home.worker} noWriting />}
        <OnCall />
        {date && (
          <Muted>{t('If you write now, expect an answer by {{date, weekday}}.', { date })}</Muted>
        )}
        <Card>
          <RequestForm kind="message" />
        </Card>
      </Stack>
    </Page>
  );
}
