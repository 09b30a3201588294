import type { NoticeKind } from '@hearth/contracts';

export const placementNotices: NoticeKind<'placements'> = {
  name: 'placements',
  family: 'A placement or a respite begins, changes or ends',
  needsConsent: true,
};
