import { staffEmailChanged } from '@hearth/gateway-contract';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { raise, readdressMail } from '@hearth/server/outbox';
import { IsNull, Not } from 'typeorm';
import { Session } from '../sessions/session.entities';
import { mailNews } from './account-mail';
import { User } from './account.entities';
import { dropLinks } from './links';

/** Ends a user's sessions, but for the one given, and every link that they have been sent. */
export async function revokeAccess(tx: Db, userId: string, keptTokenHash = ''): Promise<void> {
  await tx.delete(Session, { userId, tokenHash: Not(keptTokenHash) });
  await dropLinks(tx, { userId });
}

export async function setPassword(
  tx: Db,
  user: User,
  passwordHash: string,
  keptTokenHash?: string,
) {
  const { affected } = await tx.update(
    User,
    { id: user.id, passwordHash: user.passwordHash ?? IsNull() },
    { passwordHash, mustChangePassword: false },
  );
  if (!affected) throw new Problem(409, 'The password has just been changed elsewhere.');
  await revokeAccess(tx, user.id, keptTokenHash);
  if (user.passwordHash) await mailNews(tx, user, 'Your password was changed');
}

/** What follows a change of address. `user` still has the old one. */
export async function followEmailChange(tx: Db, user: User, email: string | null): Promise<void> {
  if (email === user.email) return;
  await dropLinks(tx, { userId: user.id });
  if (user.email) await readdressMail(tx, user.id, user.email, email);
  if (user.passwordHash) await mailNews(tx, user, 'Your email address was changed');
  if (!user.memberId && user.email && email)
    await raise(tx, staffEmailChanged, { from: user.email, to: email });
}
