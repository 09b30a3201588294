import type { Login } from '@hearth/contracts';
import { agencySettings, fold, Problem, type Db, type Visit } from '@hearth/server';
import { mailLink, mailNews } from '../accounts/account-mail';
import { Link, User } from '../accounts/account.entities';
import { revokeAccess } from '../accounts/credentials';
import { hashPassword, passwordMatches } from '../accounts/passwords';
import { readableSecret } from '../accounts/tokens';
import { turnOffTwoStep } from '../accounts/two-step';
import { auditUser } from '../accounts/users';
import { forgive } from '../sessions/throttles';
import { keepingAnAdmin } from '../staff/last-admin';

function requireUsable({ status }: Login): void {
  if (status === 'locked') throw new Problem(409, 'Unlock this login first.');
  if (status === 'ended') throw new Problem(409, 'This login ended with its member or its home.');
}

function requireOther({ caller }: Visit, { id }: Login): void {
  if (id === caller.id) throw new Problem(409, 'This is your own login. Change it under My login.');
}

/** An invitation while no password has been chosen, and a reset link after that. */
export async function sendLink(tx: Db, visit: Visit, login: Login, secretKey: string) {
  const { email, status } = login;
  requireUsable(login);
  if (!email)
    throw new Problem(
      409,
      'This login has no email address. Add one, or issue a temporary password.',
    );
  const invites = status === 'invited' || status === 'uninvited';
  await tx.delete(Link, { userId: login.id, purpose: 'invitation' });
  await mailLink(tx, secretKey, invites ? 'invitation' : 'reset', { ...login, email });
  await auditUser(tx, visit, login.id, invites ? 'user.invite' : 'user.reset-link');
}

export async function lock(tx: Db, visit: Visit, { id }: Login) {
  await keepingAnAdmin(tx, () => tx.update(User, id, { locked: true }));
  await revokeAccess(tx, id);
  await auditUser(tx, visit, id, 'user.lock');
}

export async function unlock(tx: Db, visit: Visit, { id }: Login) {
  await tx.update(User, id, { locked: false });
  await forgive(tx, id);
  await auditUser(tx, visit, id, 'user.unlock');
}

export async function issueTemporaryPassword(tx: Db, visit: Visit, login: Login) {
  requireUsable(login);
  requireOther(visit, login);
  const { minPasswordLength } = await agencySettings(tx);
  const password = readableSecret(Math.max(3, Math.ceil((minPasswordLength + 1) / 5)));
  await tx.update(User, login.id, {
    passwordHash: await hashPassword(password),
    mustChangePassword: true,
    temporaryPasswordAt: new Date(),
  });
  await revokeAccess(tx, login.id);
  await forgive(tx, login.id);
  await mailNews(tx, login, 'Staff issued a temporary password');
  await auditUser(tx, visit, login.id, 'user.temporary-password');
  return { password };
}

export async function resetTwoStep(tx: Db, visit: Visit, login: Login) {
  requireOther(visit, login);
  if (!login.twoStep) return;
  await turnOffTwoStep(tx, login.id);
  await revokeAccess(tx, login.id);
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
