import { staffEmailChanged, staffNamed } from '@hearth/gateway-contract';
import type { Actor } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { readdressMail } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import { IsNull, Not } from 'typeorm';
import { removePasskeys } from '../passkeys/passkeys';
import { Session } from '../sessions/session.entities';
import { mailNews } from './account-mail';
import { User } from './account.entities';
import { dropLinks } from './links';
import { turnOffTwoStep } from './two-step';
import { needsSecondStep } from './ways-in';

const isInUse = ({ passwordHash, ssoSubject }: User) => Boolean(passwordHash ?? ssoSubject);

/** Ends a user's sessions, but for the one given, and every link that they have been sent. */
export async function revokeAccess(tx: Db, userId: string, keptTokenHash = ''): Promise<void> {
  await tx.delete(Session, { userId, tokenHash: Not(keptTokenHash) });
  await dropLinks(tx, { userId });
}

/** Leaves a login no way in but the password that is given, if one is. */
export async function startAfresh(tx: Db, actor: Actor, id: string, passwordHash: string | null) {
  await tx.update(User, id, {
    passwordHash,
    mustChangePassword: false,
    ssoIssuer: null,
    ssoSubject: null,
    ssoEmail: null,
  });
  await revokeAccess(tx, id);
  await turnOffTwoStep(tx, id);
  await removePasskeys(tx, actor, id);
}

/**
 * When a password is replaced without the old one, whoever knew that may have added a passkey. But a
 * second step that the agency requires must outlast a reset, or a mailbox alone would let someone in.
 */
export async function distrustPasskeys(tx: Db, actor: Actor, userId: string): Promise<void> {
  const user = await tx.findOneByOrFail(User, { id: userId });
  if (await needsSecondStep(tx, user)) return;
  if (await removePasskeys(tx, actor, userId))
    await mailNews(tx, user, 'Your passkeys were removed');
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
  if (isInUse(user)) await mailNews(tx, user, 'Your password was changed');
}

/** What follows a change of address. `user` still has the old one. */
export async function followEmailChange(tx: Db, user: User, email: string | null): Promise<void> {
  if (email === user.email) return;
  await dropLinks(tx, { userId: user.id });
  if (user.email) await readdressMail(tx, user.id, user.email, email);
  if (isInUse(user)) await mailNews(tx, user, 'Your email address was changed');
  if (user.memberId || !user.email || !email) return;
  await raise(tx, staffEmailChanged, { from: user.email, to: email });
  await raise(tx, staffNamed, { userId: user.id });
}
