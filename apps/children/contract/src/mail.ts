import type { MailKind } from '@hearth/contracts';

export const placementMail: MailKind<'placements'> = {
  name: 'placements',
  family: 'A placement or a respite begins, changes or ends',
  needsConsent: true,
};
