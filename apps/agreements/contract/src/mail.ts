import type { MailKind } from '@hearth/contracts';
import { HANDLE_AGREEMENTS } from './permissions';

/** An agreement is ready to sign, withdrawn, on file or completed. */
export const signingMail: MailKind<'signing'> = { name: 'signing' };

export const agreementMail: MailKind<'agreements'> = {
  name: 'agreements',
  family: 'Reminders of an agreement that is still unsigned',
  staff: ['Agreements that are signed, rejected or still unsigned', HANDLE_AGREEMENTS],
};
