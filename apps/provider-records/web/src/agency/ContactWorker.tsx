import { Card, Page, Stack, t } from '@hearth/web';
import { RequestForm } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';
import { WorkerCard } from './WorkerCard';

export function ContactWorker() {
  const home = useProfile().data;
  return (
    <Page
      title={t('Contact my worker')}
      lead={t('If it cannot wait, call. In an emergency, call 911.')}
    >
      <Stack spacing={2} sx={{ maxWidth: '44rem' }}>
        {home && <WorkerCard worker={home.worker} noWriting />}
        <Card>
          <RequestForm kind="message" />
        </Card>
      </Stack>
    </Page>
  );
}
