import type { NoticeKind } from '@hearth/contracts';
import { HANDLE_AGREEMENTS } from './permissions';

export const signingNotices: NoticeKind<'signing'> = {
  name: 'signing',
  family: 'An agreement is ready to sign, withdrawn or completed',
  alwaysMailed: true,
};

export const agreementNotices: NoticeKind<'agreements'> = {
  name: 'agreements',
  family: 'Reminders of an agreement that is still unsigned',
  staff: ['Agreements that are signed, rejected or still unsigned', HANDLE_AGREEMENTS],
};
