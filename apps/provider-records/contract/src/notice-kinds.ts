import type { NoticeKind } from '@hearth/contracts';

export const broadcastNotices: NoticeKind<'broadcasts'> = {
  name: 'broadcasts',
  family: 'News for many homes, such as a storm',
  needsConsent: true,
};
