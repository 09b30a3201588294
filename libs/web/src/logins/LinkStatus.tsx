import type { Login } from '@hearth/contracts';
import { t } from '../language/translate';
import { MailStatus } from '../mail/MailStatus';
import { Notice } from '../ui/Notice';

/** What became of a login's newest invitation or reset link, or that it needs one. */
export function LinkStatus({ login: { status, email, mailId } }: { login: Login }) {
  if (!email || status === 'ended') return null;
  if (status === 'uninvited')
    return (
      <Notice tone="waiting">
        {t('This login is off until you send an invitation to {{email}}.', { email })}
      </Notice>
    );
  return (
    mailId && (
      <MailStatus
        key={mailId}
        about={mailId}
        sent={
          status === 'invited'
            ? t('Invitation sent to {{email}}', { email })
            : t('Reset link sent to {{email}}', { email })
        }
        otherwise={t('A temporary password needs no email.')}
      />
    )
  );
}
