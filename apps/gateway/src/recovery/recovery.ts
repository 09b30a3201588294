import {
  found,
  Problem,
  type Db,
  type Limiter,
  type Platform,
  brokenConstraint,
} from '@hearth/server';
import { mailLink } from '../accounts/account-mail';
import { User, type Link } from '../accounts/account.entities';
import { followEmailChange, setPassword } from '../accounts/credentials';
import { deadLink, findLink, spendLink } from '../accounts/links';
import { hashNewPassword } from '../accounts/passwords';
import { auditUser, findCaller } from '../accounts/users';
import { forgive } from '../sessions/throttles';

/** `mails` keeps a stranger from filling someone's inbox. */
export async function mailResetLink(
  { db, secretKey }: Platform,
  mails: Limiter,
  email: string,
  ip: string,
) {
  const user = await db.manager.findOneBy(User, { email });
  const caller = user && (await findCaller(db.manager, user.id));
  if (!caller || !(await mails.allows(caller.id))) return;
  await db.transaction(async (tx) => {
    await mailLink(tx, secretKey, 'reset', { ...caller, email });
    await auditUser(tx, { caller: null, ip }, caller.id, 'user.reset-link');
  });
}

/** A link is dead once its login is locked or has ended. */
async function ownerOf(db: Db, link: Link) {
  const caller = await findCaller(db, found(link.userId));
  if (!caller) throw deadLink(link.purpose);
  return { link, caller, user: await db.findOneByOrFail(User, { id: caller.id }) };
}

export const openPasswordLink = async (db: Db, token: string) =>
  ownerOf(db, await findLink(db, token, 'reset', 'invitation'));

export async function resetPassword(tx: Db, token: string, password: string, ip: string) {
  const { link, caller, user } = await openPasswordLink(tx, token);
  const passwordHash = await hashNewPassword(tx, password);
  await spendLink(tx, link);
  await setPassword(tx, user, passwordHash);
  await forgive(tx, user.id);
  await auditUser(tx, { caller, ip }, user.id, 'account.reset');
}

export async function confirmEmail(tx: Db, token: string, ip: string) {
  const { link, caller, user } = await ownerOf(tx, await findLink(tx, token, 'email'));
  const { email } = link;
  await spendLink(tx, link);
  // Only now is a taken address refused: whoever reads its mail may know that it has a login.
  await tx.update(User, user.id, { email, version: user.version + 1 }).catch((error: unknown) => {
    throw brokenConstraint(error)
      ? new Problem(409, 'Another login already has this address.')
      : error;
  });
  await followEmailChange(tx, user, email);
  await auditUser(tx, { caller, ip }, user.id, 'account.email', {
    email: { from: user.email, to: email },
  });
}
