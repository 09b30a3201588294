import type { Login, Once } from '@hearth/gateway-contract';
import type { HomeVisit, Visit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { deliveryOf } from '@hearth/server/outbox';
import { fold } from '@hearth/server/sections';
import { mailLink, mailNews } from '../accounts/account-mail';
import { User } from '../accounts/account.entities';
import { distrustPasskeys, revokeAccess } from '../accounts/credentials';
import { dropLinks } from '../accounts/links';
import { hashPassword, passwordMatches } from '../accounts/passwords';
import { readableGroups, secretBytes } from '../accounts/tokens';
import { turnOffTwoStep } from '../accounts/two-step';
import { auditUser, hasLapsed } from '../accounts/users';
import { requirePasswordAllowed } from '../accounts/ways-in';
import { removePasskeys } from '../passkeys/passkeys';
import { Session } from '../sessions/session.entities';
import { forgive } from '../sessions/throttles';
import { keepingAnAdmin } from '../staff/last-admin';
import { handOut, requireSameSeals } from './taking-over';

function requireUsable({ status }: Login): void {
  if (status === 'locked') throw new Problem(409, 'Unlock this login first.');
  if (status === 'ended') throw new Problem(409, 'This login ended with its member or its home.');
}

function requireOther({ caller }: Visit, { id }: Login): void {
  if (id === caller.id) throw new Problem(409, 'This is your own login. Change it under My login.');
}

/** Lets a lapsed login in again. Its old password, passkeys, sessions and links stay dead. */
async function grantAgain(tx: Db, visit: Visit, id: string): Promise<void> {
  if (!(await hasLapsed(tx, id))) return;
  await tx.update(User, id, {
    grantedAt: () => 'clock_timestamp()',
    passwordHash: null,
    mustChangePassword: false,
  });
  await revokeAccess(tx, id);
  await removePasskeys(tx, visit, id);
}

/** An invitation while no password has been chosen, and a reset link after that. */
export async function sendLink(
  tx: Db,
  visit: Visit,
  login: Login,
  secretKey: string,
  { id }: Once,
) {
  const { email, status } = login;
  requireUsable(login);
  if (!email)
    throw new Problem(
      409,
      'This login has no email address. Add one, or issue a temporary password.',
    );
  const invites = status === 'invited' || status === 'uninvited';
  const tracking = id ? { about: id, senderId: visit.caller.id } : undefined;
  if (tracking && (await deliveryOf(tx, tracking))) return;
  await grantAgain(tx, visit, login.id);
  await dropLinks(tx, { userId: login.id, purpose: 'invitation' });
  await mailLink(tx, secretKey, invites ? 'invitation' : 'reset', { ...login, email }, tracking);
  await auditUser(tx, visit, login.id, invites ? 'user.invite' : 'user.reset-link');
}

export async function lock(tx: Db, visit: Visit, { id, status }: Login) {
  if (status === 'locked') return;
  await keepingAnAdmin(tx, () => tx.update(User, id, { locked: true }));
  await revokeAccess(tx, id);
  await auditUser(tx, visit, id, 'user.lock');
}

export async function unlock(tx: Db, visit: Visit, { id }: Login) {
  await tx.update(User, id, { locked: false });
  await forgive(tx, id);
  await auditUser(tx, visit, id, 'user.unlock');
}

export async function issueTemporaryPassword(
  tx: Db,
  visit: Visit | HomeVisit,
  login: Login,
  secretKey: string,
  { id }: Once,
) {
  requireUsable(login);
  requireOther(visit, login);
  await requirePasswordAllowed(tx, login.id);
  const { minPasswordLength } = await agencySettings(tx);
  const groups = Math.max(3, Math.ceil((minPasswordLength + 1) / 5));
  const password = readableGroups(secretBytes(secretKey, 'password', login.id, id), groups).join(
    '-',
  );
  await grantAgain(tx, visit, login.id);
  const { passwordHash } = await tx.findOneByOrFail(User, { id: login.id });
  if (login.status === 'temporary' && (await passwordMatches(passwordHash, password)))
    return { password };
  if ('home' in visit) await handOut(tx, visit, visit.home.id);
  else await requireSameSeals(tx, visit, login.id);
  await tx.update(User, login.id, {
    passwordHash: await hashPassword(password),
    mustChangePassword: true,
    temporaryPasswordAt: new Date(),
  });
  await revokeAccess(tx, login.id);
  await distrustPasskeys(tx, visit, login.id);
  await forgive(tx, login.id);
  await mailNews(tx, login, 'Staff issued a temporary password');
  await auditUser(tx, visit, login.id, 'user.temporary-password');
  return { password };
}

export async function resetTwoStep(tx: Db, visit: Visit, login: Login) {
  requireOther(visit, login);
  if (!login.twoStep && login.passkeys + login.ownDevices === 0) return;
  await auditUser(tx, visit, login.id, 'user.lost-phone');
  // Whoever has the lost phone is put out. A reset link stays, since a password is often lost with it.
  await tx.delete(Session, { userId: login.id });
  await dropLinks(tx, { userId: login.id, purpose: 'email' });
  if (await removePasskeys(tx, visit, login.id))
    await mailNews(tx, login, 'Your passkeys were removed');
  if (!login.twoStep) return;
  await turnOffTwoStep(tx, login.id);
  await mailNews(tx, login, 'Two-step sign-in was turned off');
  await auditUser(tx, visit, login.id, 'account.two-step-off');
}

export async function checkAnswer(tx: Db, visit: Visit, { id }: Login, answer: string) {
  const { securityAnswerHash } = await tx.findOneByOrFail(User, { id });
  if (!securityAnswerHash) throw new Problem(409, 'This login has no security question.');
  const matches = await passwordMatches(securityAnswerHash, fold(answer));
  await auditUser(tx, visit, id, 'user.check-answer', { matches });
  return { matches };
}
