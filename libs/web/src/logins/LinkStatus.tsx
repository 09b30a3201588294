import type { Login } from '@hearth/contracts';
import { useEffect } from 'react';
import { refreshAll } from '../api/query-client';
import { t } from '../language/translate';
import { MailStatus, useDelivery } from '../mail/MailStatus';
import { useCan } from '../session/session';
import { Notice } from '../ui/Notice';

/** The login's own status says the same, so it is read again when the mail's changes. */
function LinkMail({
  about,
  known,
  sent,
}: {
  about: string;
  known: Login['delivery'];
  sent: string;
}) {
  const delivery = useDelivery(about);
  useEffect(() => {
    if (delivery && delivery !== known) void refreshAll();
  }, [delivery, known]);
  const otherwise = useCan('logins:secure') ? t('A temporary password needs no email.') : undefined;
  return <MailStatus {...{ about, sent, otherwise }} />;
}

/** What became of a login's newest invitation or reset link, or that it needs one. */
export function LinkStatus({ login: { status, email, mailId, delivery } }: { login: Login }) {
  if (!email || status === 'ended') return null;
  if (status === 'uninvited')
    return (
      <Notice tone="waiting">
        {t('This login is off until you send an invitation to {{email}}.', { email })}
      </Notice>
    );
  return (
    mailId && (
      <LinkMail
        known={delivery}
        key={mailId}
        about={mailId}
        sent={
          status === 'invited'
            ? t('Invitation sent to {{email}}', { email })
            : t('Reset link sent to {{email}}', { email })
        }
      />
    )
  );
}
