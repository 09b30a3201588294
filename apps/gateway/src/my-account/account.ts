import type { Visit } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import { AuditEntry } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  hasRows,
  is,
  lookUp,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { fold } from '@hearth/server/sections';
import { distance } from 'fastest-levenshtein';
import { IsNull, MoreThan, Not } from 'typeorm';
import { mailLink } from '../accounts/account-mail';
import { Link, User } from '../accounts/account.entities';
import { setPassword } from '../accounts/credentials';
import { dropLinks } from '../accounts/links';
import { hashNewPassword, hashPassword, passwordMatches } from '../accounts/passwords';
import { auditUser } from '../accounts/users';
import { needsSecondStep, passwordIsAllowed, requirePasswordAllowed } from '../accounts/ways-in';
import { hasPasskey } from '../passkeys/passkeys';
import { hasJustSignedIn } from '../sessions/sign-in';

/** Whether the app's codes are the only second step of someone who must have one. */
export const mustUseTwoStep = async (db: Db, user: User) =>
  (await needsSecondStep(db, user)) && !user.ssoSubject && !(await hasPasskey(db, user.id));

export async function readAccount(db: Db, { caller }: Visit) {
  const userId = caller.id;
  const user = await db.findOneByOrFail(User, { id: userId });
  const waiting = await db.findOne(Link, {
    where: { userId, purpose: 'email', usedWith: IsNull(), expiresAt: MoreThan(new Date()) },
    order: { expiresAt: 'DESC' },
  });
  const password = user.passwordHash ? 'set' : 'unset';
  return {
    ...user,
    password: (await passwordIsAllowed(db, userId)) ? password : 'off',
    justSignedIn: hasJustSignedIn(caller),
    unconfirmedEmail: waiting?.email ?? null,
    mailId: waiting?.mailId ?? null,
    twoStepRequired: await mustUseTwoStep(db, user),
    recoveryCodesLeft: user.recoveryCodeHashes.length,
  };
}

export async function changePassword(
  tx: Db,
  visit: Visit,
  user: User,
  {
    currentPassword,
    password,
    tokenHash,
  }: { currentPassword: string | null; password: string; tokenHash: string },
) {
  await requirePasswordAllowed(tx, user.id);
  if (currentPassword !== null && distance(currentPassword, password) < 3) {
    throw refuse('password', 'Change at least three characters of your current password');
  }
  await setPassword(tx, user, await hashNewPassword(tx, password), tokenHash);
  await auditUser(tx, visit, user.id, 'account.password');
}

/** Whether a person has changed their password to this one in the last few minutes. */
export async function hasJustChosen(db: Db, id: string, password: string): Promise<boolean> {
  const entry = rowsOf(AuditEntry);
  const lately = select()
    .from(entry)
    .where(
      and(
        is(entry.actorId, id),
        is(entry.action, 'account.password'),
        compare(entry.at, '>', ago('10 minutes')),
      ),
    );
  return (
    (await hasRows(db, lately)) &&
    passwordMatches(await readValue(db, lookUp(User, 'passwordHash', id)), password)
  );
}

/** The temporary password was just typed to sign in, so it is not asked for again. */
export async function replaceTemporaryPassword(tx: Db, visit: Visit, password: string) {
  const user = await tx.findOneByOrFail(User, { id: visit.caller.id });
  if (!user.mustChangePassword) throw new Problem(409, 'You have no temporary password to change.');
  if (await passwordMatches(user.passwordHash, password))
    throw refuse('password', 'Choose a password of your own');
  await setPassword(tx, user, await hashNewPassword(tx, password));
  await auditUser(tx, visit, user.id, 'account.password');
}

/** The answer is kept without case, spaces or punctuation, since it will be given over the phone. */
export async function setQuestion(tx: Db, visit: Visit, question: string, answer: string) {
  const { securityQuestions } = await loadLookups(tx);
  if (!securityQuestions.some(({ value }) => value === question))
    throw refuse('question', 'Choose one');
  if (!fold(answer)) throw refuse('answer', 'Use letters or digits');
  await tx.update(User, visit.caller.id, {
    securityQuestion: question,
    securityAnswerHash: await hashPassword(fold(answer)),
  });
  await auditUser(tx, visit, visit.caller.id, 'account.question');
}

/** Nothing changes until the link that goes to the new address is opened. */
export async function askToChangeEmail(
  tx: Db,
  secretKey: string,
  { caller }: Visit,
  email: string,
) {
  if (email === caller.email) throw refuse('email', 'This is already your address');
  await dropLinks(tx, { userId: caller.id, purpose: 'email', email: Not(email) });
  await mailLink(tx, secretKey, 'email', { ...caller, email });
}
