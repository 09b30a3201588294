import { Problem, type Db } from '@hearth/server';
import { In, MoreThan } from 'typeorm';
import { Link, type LinkPurpose } from './account.entities';
import { hashToken, newToken } from './tokens';

const lifetimeHours: Record<LinkPurpose, number> = {
  setup: 24,
  invitation: 7 * 24,
  reset: 1,
  email: 24,
};

const refusals: Record<LinkPurpose, string> = {
  setup: 'This link has been used or has expired. Log in, or restart Hearth for a new one.',
  invitation: 'Your password reset link has expired. Please log in or resend the link',
  reset: 'Your password reset link has expired. Please log in or resend the link',
  email: 'This link has been used or has expired. Log in and change your address again.',
};

/** Returns the token. Earlier links stay good, so that a stranger cannot cancel one by asking again. */
export async function issueLink(
  tx: Db,
  purpose: LinkPurpose,
  about: { userId?: string; email?: string } = {},
) {
  const token = newToken();
  const expiresAt = new Date(Date.now() + lifetimeHours[purpose] * 3_600_000);
  await tx.insert(Link, { ...about, purpose, expiresAt, tokenHash: hashToken(token) });
  return token;
}

export const deadLink = (purpose: LinkPurpose) => new Problem(410, refusals[purpose]);

export async function findLink(
  db: Db,
  token: string,
  ...purposes: [LinkPurpose, ...LinkPurpose[]]
) {
  const link = await db.findOneBy(Link, {
    tokenHash: hashToken(token),
    purpose: In(purposes),
    expiresAt: MoreThan(new Date()),
  });
  if (!link) throw deadLink(purposes[0]);
  return link;
}

/** Of two who use a link at once, one is refused. */
export async function spendLink(tx: Db, { tokenHash, purpose }: Link): Promise<void> {
  const { affected } = await tx.delete(Link, { tokenHash });
  if (!affected) throw deadLink(purpose);
}
