import { ANSWER_REQUESTS, type NoticeKind } from '@hearth/contracts';

/** About a login: invitations, links, and changes that its owner may not have made. */
export const securityNotices: NoticeKind<'security'> = { name: 'security' };

export const reachNotices: NoticeKind<'reach'> = {
  name: 'reach',
  staff: ['Changes to my caseload, and to cases that name me', ANSWER_REQUESTS],
  alwaysMailed: true,
};

/** The day's head of the audit trail's chain, to each Admin. */
export const auditNotices: NoticeKind<'audit'> = { name: 'audit' };
