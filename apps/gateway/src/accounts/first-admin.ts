import type { FirstAdmin } from '@hearth/contracts';
import {
  agencySettings,
  changeAgencySettings,
  invalid,
  lockFor,
  Problem,
  type Db,
  type Platform,
} from '@hearth/server';
import { ArrayContains, MoreThan, type DataSource } from 'typeorm';
import { SetupLink, User } from './account.entities';
import { hashPassword, passwordFault } from './passwords';
import { hashToken, newToken } from './tokens';
import { createUser } from './users';

const LINK_HOURS = 24;

const hasAdmin = (db: Db) => db.existsBy(User, { roles: ArrayContains(['Admin']) });

/** The one-time link that creates the first Admin, or nothing once there is one. */
export async function issueSetupLink({ db, settings }: Platform): Promise<string | undefined> {
  if (await hasAdmin(db.manager)) return undefined;
  const token = newToken();
  const expiresAt = new Date(Date.now() + LINK_HOURS * 3_600_000);
  await db.manager.insert(SetupLink, { tokenHash: hashToken(token), expiresAt });
  return `${settings.publicUrl}/setup/${token}`;
}

export function createFirstAdmin(db: DataSource, ip: string, form: FirstAdmin): Promise<string> {
  const { token, password, ...person } = form;
  return db.transaction(async (tx) => {
    await lockFor(tx, 'first admin');
    const link = { tokenHash: hashToken(token), expiresAt: MoreThan(new Date()) };
    if (!(await tx.existsBy(SetupLink, link)) || (await hasAdmin(tx))) {
      throw new Problem(
        410,
        'This link has been used or has expired. Log in, or restart Hearth for a new one.',
      );
    }
    const agency = await agencySettings(tx);
    const message = await passwordFault(password, agency.minPasswordLength);
    if (message) throw invalid([{ field: 'password', message }]);

    await tx.deleteAll(SetupLink);
    // So that a request from a home with no worker reaches someone from the first day.
    await changeAgencySettings(tx, { inbox: agency.inbox ?? person.email });
    const passwordHash = await hashPassword(password);
    return createUser(tx, ip, { ...person, passwordHash, roles: ['Admin'], memberId: null });
  });
}
