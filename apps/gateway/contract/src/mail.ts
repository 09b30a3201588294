import type { MailKind } from '@hearth/contracts';

/** About a login: invitations, links, and changes that its owner may not have made. */
export const securityMail: MailKind<'security'> = { name: 'security' };

/** Who covers whom, and who sees a sealed case. */
export const reachMail: MailKind<'reach'> = { name: 'reach' };

/** The day's head of the audit trail's chain, to each Admin. */
export const auditMail: MailKind<'audit'> = { name: 'audit' };
