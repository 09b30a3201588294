import { isFamily } from '@hearth/contracts';
import { SECURE_LOGINS, type Login } from '@hearth/gateway-contract';
import { Notice, refreshAll, t, useCan, usePortal } from '@hearth/web';
import { MailStatus, useDelivery } from '@hearth/web/records';
import { useEffect } from 'react';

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
  const otherwise = useCan(SECURE_LOGINS) ? t('A temporary password needs no email.') : undefined;
  return <MailStatus {...{ about, sent, otherwise }} />;
}

/** What became of a login's newest invitation or reset link, or that it needs one. */
export function LinkStatus({ login }: { login: Login }) {
  const { status, email, mailId, delivery } = login;
  const byWorkAccount = usePortal().data?.singleSignOn && !isFamily(login);
  if (!email || status === 'ended') return null;
  if (status === 'uninvited')
    return (
      <Notice tone="waiting">
        {byWorkAccount
          ? t(
              'The work account of {{email}} can log in without an invitation. To keep it out, lock this login.',
              { email },
            )
          : t('This login is off until you send an invitation to {{email}}.', { email })}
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
