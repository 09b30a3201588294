import type { Once } from '@hearth/gateway-contract';
import type { Limiter } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { mailLink } from '../accounts/account-mail';
import { User, type Link } from '../accounts/account.entities';
import { distrustPasskeys, followEmailChange, setPassword } from '../accounts/credentials';
import { deadLink, findLink, spendLink } from '../accounts/links';
import { hashNewPassword } from '../accounts/passwords';
import { auditUser, callersAt, findCaller, mayHaveAddress } from '../accounts/users';
import { passwordIsAllowed, passwordsAreOff } from '../accounts/ways-in';
import { forgive } from '../sessions/throttles';

/** Each login at the address gets a link of its own. `mails` keeps a stranger from filling someone's inbox. */
export async function mailResetLink(
  { db, secretKey }: Platform,
  mails: Limiter,
  email: string,
  ip: string,
) {
  for (const caller of await callersAt(db.manager, email)) {
    if (!(await mails.allows(caller.id))) continue;
    await db.transaction(async (tx) => {
      await mailLink(tx, secretKey, 'reset', { ...caller, email });
      await auditUser(tx, { caller: null, ip }, caller.id, 'user.reset-link');
    });
  }
}

/** A link is dead once its login is locked or has ended. */
async function ownerOf(db: Db, link: Link) {
  const caller = await findCaller(db, found(link.userId));
  if (!caller) throw deadLink(link.purpose);
  if (link.purpose !== 'email' && !(await passwordIsAllowed(db, caller.id)))
    throw passwordsAreOff(410);
  return { link, caller, user: await db.findOneByOrFail(User, { id: caller.id }) };
}

export const openPasswordLink = async (db: Db, token: string) =>
  ownerOf(db, await findLink(db, token, 'reset', 'invitation'));

export const resetPassword = (
  tx: Db,
  call: Once & { token: string; password: string },
  ip: string,
) =>
  spendLink(tx, call, ['reset', 'invitation'], async (link) => {
    const { caller, user } = await ownerOf(tx, link);
    await setPassword(tx, user, await hashNewPassword(tx, call.password));
    await distrustPasskeys(tx, { caller, ip }, user.id);
    await forgive(tx, user.id);
    await auditUser(tx, { caller, ip }, user.id, 'account.reset');
  });

export const confirmEmail = (tx: Db, call: Once & { token: string }, ip: string) =>
  spendLink(tx, call, ['email'], async (link) => {
    const { caller, user } = await ownerOf(tx, link);
    const { email } = link;
    // Only now is a taken address refused: whoever reads its mail may know that it has a login.
    if (!(await mayHaveAddress(tx, user, email)))
      throw new Problem(409, 'Another login already has this address.');
    await tx.update(User, user.id, { email, version: user.version + 1 });
    await followEmailChange(tx, user, email);
    await auditUser(tx, { caller, ip }, user.id, 'account.email', {
      email: { from: user.email, to: email },
    });
  });
