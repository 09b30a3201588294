import { phrased } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import type { IDToken } from 'openid-client';
import { IsNull, type DataSource } from 'typeorm';
import { mailNews } from '../accounts/account-mail';
import { User } from '../accounts/account.entities';
import { startAfresh } from '../accounts/credentials';
import { dropLinks } from '../accounts/links';
import { auditUser, userForChange } from '../accounts/users';
import { admissibleCaller, refused, type Admission } from '../sessions/admit';
import { keepingAnAdmin } from '../staff/last-admin';
import { verifiedAddress } from './verified-address';

const linkedElsewhere = () =>
  new Problem(403, 'This login is linked to another work account. Ask an Admin to unlink it.');

/** The staff user whom a work account is linked to or, the first time, who has its verified address. */
async function staffUserOf(db: Db, claims: IDToken, ip: string): Promise<User> {
  const linked = await db.findOneBy(User, { ssoIssuer: claims.iss, ssoSubject: claims.sub });
  if (linked) return linked;
  const email = verifiedAddress(claims);
  const user = email && (await db.findOneBy(User, { email, memberId: IsNull() }));
  if (!user) {
    const why = email
      ? phrased('No staff login has the address {{email}}. Ask an Admin to add you.', { email })
      : 'Your work account has no verified email address, so we cannot tell whose login it is. Please tell an Admin.';
    throw await refused(db, ip, undefined, new Problem(403, why));
  }
  if (user.ssoIssuer === claims.iss) throw await refused(db, ip, user.id, linkedElsewhere());
  return user;
}

/** Lets in the holder of a work account, and links it to their login the first time. */
export async function admitWorkAccount(
  db: DataSource,
  claims: IDToken,
  ip: string,
): Promise<Admission> {
  const matched = await staffUserOf(db.manager, claims, ip);
  const caller = await admissibleCaller(db.manager, matched, ip);
  const { id } = caller;
  return db.transaction(async (tx) => {
    const user = await userForChange(tx, id);
    if (user.ssoIssuer !== claims.iss || user.ssoSubject !== claims.sub) {
      // It may have been linked, or its address corrected, in the meantime.
      if (user.ssoIssuer === claims.iss || user.email !== verifiedAddress(claims))
        throw linkedElsewhere();
      await tx.update(User, id, {
        ssoIssuer: claims.iss,
        ssoSubject: claims.sub,
        ssoEmail: user.email,
      });
      await dropLinks(tx, { userId: id, purpose: 'invitation' });
      await mailNews(tx, user, 'A work account was linked');
      await auditUser(tx, { caller, ip }, id, 'account.sso-link', { email: user.email });
    }
    // They have no use for a temporary password, and are not made to choose one of their own.
    if (user.mustChangePassword)
      await tx.update(User, id, { passwordHash: null, mustChangePassword: false });
    return { caller, user: await tx.findOneByOrFail(User, { id }), method: 'sso' };
  });
}

/** The wrong person may have had the login, so whatever they could have set up goes with the link. */
export async function unlinkWorkAccount(tx: Db, visit: Visit, user: User): Promise<void> {
  if (user.id === visit.caller.id)
    throw new Problem(409, 'This is your own login. Ask another Admin to unlink it.');
  if (!user.ssoSubject) return;
  await keepingAnAdmin(tx, () => startAfresh(tx, visit, user.id, null));
  await mailNews(tx, user, 'A work account was unlinked');
  await auditUser(tx, visit, user.id, 'account.sso-unlink', { email: user.ssoEmail });
}
