import { accountPaths } from '@hearth/gateway-contract';
import { answer, api, Card, Inline, Link, Muted, Part, t } from '@hearth/web';
import { ActionButton, MailStatus, useDelivery } from '@hearth/web/records';
import { useState } from 'react';

interface Sent {
  to: string;
  mailId: string;
}

function Outcome({ to, mailId }: Sent) {
  const delivery = useDelivery(mailId);
  return (
    <>
      <MailStatus
        about={mailId}
        sent={t('The mail server has taken it. Look for it at {{to}}, also under spam.', { to })}
      />
      {delivery === 'held' && (
        <Muted>
          {t(
            'Whoever runs the portal must set SMTP_URL. Until then all mail is kept, and staff can hand out temporary passwords instead of invitations.',
          )}
        </Muted>
      )}
      {delivery && delivery !== 'held' && delivery !== 'sent' && (
        <Link href={accountPaths.systemStatus}>{t('See the cause under System status')}</Link>
      )}
    </>
  );
}

export function TestMail() {
  const [sent, setSent] = useState<Sent>();
  return (
    <Card>
      <Part title={t('Email')}>
        <Muted>
          {t('Invitations and reset links go by email. Send yourself one to see that it works.')}
        </Muted>
        <Inline>
          <ActionButton
            variant="outlined"
            label={t('Send a test email')}
            act={() => answer(api.POST('/api/settings/test-mail'))}
            onDone={setSent}
          />
        </Inline>
        {sent && <Outcome key={sent.mailId} {...sent} />}
      </Part>
    </Card>
  );
}
