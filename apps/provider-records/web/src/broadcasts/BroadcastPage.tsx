import {
  answer,
  api,
  Card,
  formatMoment,
  Inline,
  keepPreviousData,
  Loaded,
  Muted,
  Page,
  Part,
  PhoneLink,
  readQuery,
  Stack,
  Status,
  t,
  Typography,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton, PagedTable } from '@hearth/web/records';

const refetchInterval = 10_000;

export const Marks = ({ urgent, withdrawnAt }: { urgent: boolean; withdrawnAt: string | null }) =>
  withdrawnAt ? (
    <Status tone="past">{t('Taken back')}</Status>
  ) : (
    urgent && <Status tone="overdue">{t('Urgent')}</Status>
  );

function Unread({ id }: { id: string }) {
  const { page } = useUrlState();
  const unread = useQuery({
    ...readQuery('/api/provider-records/broadcasts/{id}/unread', { path: { id }, query: { page } }),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
  return (
    <Part title={t('Not read yet')}>
      <PagedTable
        label={t('Not read yet')}
        query={unread}
        empty={<Muted>{t('Every home has read it.')}</Muted>}
        columns={[
          {
            label: t('Home'),
            cell: ({ name, hasLogin }) => (
              <>
                {name} {!hasLogin && <Status tone="waiting">{t('No login')}</Status>}
              </>
            ),
          },
          { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
          { label: t('Worker'), cell: ({ workerName }) => workerName },
        ]}
      />
    </Part>
  );
}

function Withdraw({ id }: { id: string }) {
  const params = { path: { id } };
  return (
    <ActionButton
      variant="outlined"
      color="error"
      label={t('Take it back')}
      ask={{
        title: t('Take this broadcast back?'),
        text: t(
          'It leaves every inbox, and nothing more is sent. Emails and texts that have gone stay with the families, so send a correction if they need one.',
        ),
      }}
      act={() => answer(api.POST('/api/provider-records/broadcasts/{id}/withdrawal', { params }))}
      done={t('Taken back')}
    />
  );
}

export function BroadcastPage({ id }: { id: string }) {
  const broadcast = useQuery({
    ...readQuery('/api/provider-records/broadcasts/{id}', { path: { id } }),
    refetchInterval,
  });
  return (
    <Page title={t('Broadcast')} actions={broadcast.data?.mayWithdraw && <Withdraw id={id} />}>
      <Loaded query={broadcast}>
        {({ text, spanish, sentBy, sentAt, homes, read, ...marks }) => (
          <>
            <Card>
              <Stack spacing={1} sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                <Typography>{text}</Typography>
                {spanish && <Typography lang="es">{spanish}</Typography>}
                <Inline>
                  <Muted>
                    {sentBy}, {formatMoment(sentAt)}
                  </Muted>
                  <Marks {...marks} />
                </Inline>
              </Stack>
            </Card>
            {!marks.withdrawnAt && (
              <>
                <Typography role="status" sx={{ fontWeight: 600 }}>
                  {t('Homes that have read it in the portal: {{read}} of {{homes}}', {
                    read,
                    homes,
                  })}
                </Typography>
                <Unread id={id} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
