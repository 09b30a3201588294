import type { NoticeKind } from '@hearth/contracts';
import { VERIFY_CHECKS } from './permissions';

export const broadcastNotices: NoticeKind<'broadcasts'> = {
  name: 'broadcasts',
  family: 'News for many homes, such as a storm',
  needsConsent: true,
};

export const licensingNotices: NoticeKind<'licensing'> = {
  name: 'licensing',
  family: 'My license, and what is about to expire',
  staff: ['Applications and checks of my homes', VERIFY_CHECKS],
};
