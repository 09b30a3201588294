import {
  Button,
  Card,
  Empty,
  formatMoment,
  Loaded,
  Muted,
  Page,
  readQuery,
  t,
  Typography,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { Pager } from '@hearth/web/records';

export function MailboxPage() {
  const { page } = useUrlState();
  const mail = useQuery({ ...readQuery('/api/demo/mailbox', { query: { page } }), staleTime: 0 });
  return (
    <Page
      title={t('Demo mailbox')}
      lead={t('The email that this demo has written to you. Admin and IT see all of it.')}
    >
      <Loaded query={mail}>
        {({ items, total, pageSize }) => (
          <>
            {total === 0 && (
              <Empty title={t('No email yet')}>
                {t('Send or answer a request, and its email appears here.')}
              </Empty>
            )}
            {items.map(({ id, to, subject, text, link, createdAt }) => (
              <Card key={id}>
                <Typography variant="h2">{subject}</Typography>
                <Muted>{t('To {{to}}, {{when}}', { to, when: formatMoment(createdAt) })}</Muted>
                <Typography sx={{ my: 1.5, whiteSpace: 'pre-wrap' }}>{text}</Typography>
                <Button variant="outlined" href={link}>
                  {t('Open in the portal')}
                </Button>
              </Card>
            ))}
            <Pager total={total} pageSize={pageSize} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
