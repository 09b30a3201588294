import { accountPaths, beforeToken } from '@hearth/gateway-contract';
import { hearth } from '@hearth/server/access';
import { newToken, PlainError, type Platform } from '@hearth/server/platform';
import { ArrayContains } from 'typeorm';
import { User } from '../accounts/account.entities';
import { startAfresh } from '../accounts/credentials';
import { issueLink } from '../accounts/links';
import { hashPassword } from '../accounts/passwords';
import { auditUser } from '../accounts/users';

/** For whoever can run commands on the server: ends an Admin's lock and every way in, and returns a reset link. */
export function rescueAdmin({ db, settings }: Platform, typed: string | undefined) {
  return db.transaction(async (tx) => {
    const admins = await tx.findBy(User, { roles: ArrayContains(['Admin']) });
    if (admins.length === 0)
      throw new PlainError(
        'There is no Admin yet. Run hearth start for the link that creates one.',
      );
    const login = typed?.trim().toLowerCase();
    const [admin, another] = admins.filter(
      ({ username, email }) => !login || login === username || login === email,
    );
    if (!admin || another) {
      throw new PlainError(
        `Name one of the Admins: ${admins
          .map(({ username }) => username)
          .sort()
          .join(', ')}.`,
      );
    }
    await tx.update(User, admin.id, { locked: false, rescuedAt: new Date() });
    await startAfresh(tx, hearth, admin.id, await hashPassword(newToken()));
    await auditUser(tx, hearth, admin.id, 'user.reset-link', {
      by: 'reset-admin',
    });
    const token = await issueLink(tx, 'reset', { userId: admin.id });
    return {
      username: admin.username,
      link: `${settings.publicUrl}${beforeToken(accountPaths.resetPassword)}/${token}`,
    };
  });
}
