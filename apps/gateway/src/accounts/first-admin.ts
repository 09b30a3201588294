import { randomUUID } from 'node:crypto';
import { accountPaths, beforeToken, type FirstAdmin } from '@hearth/gateway-contract';
import { agencySettings, changeAgencySettings } from '@hearth/server/agency';
import { lockFor, type Db } from '@hearth/server/database';
import type { Platform } from '@hearth/server/platform';
import { ArrayContains, type DataSource } from 'typeorm';
import { Link, User } from './account.entities';
import { deadLink, findLink, issueLink } from './links';
import { hashNewPassword } from './passwords';
import { createUser } from './users';

const hasAdmin = (db: Db) => db.existsBy(User, { roles: ArrayContains(['Admin']) });

/** The one-time link that creates the first Admin, or nothing once there is one. */
export async function issueSetupLink({ db, settings }: Platform): Promise<string | undefined> {
  if (await hasAdmin(db.manager)) return undefined;
  return `${settings.publicUrl}${beforeToken(accountPaths.setUp)}/${await issueLink(db.manager, 'setup')}`;
}

export function createFirstAdmin(db: DataSource, ip: string, form: FirstAdmin): Promise<void> {
  const { token, password, ...person } = form;
  return db.transaction(async (tx) => {
    await lockFor(tx, 'admins');
    await findLink(tx, token, 'setup');
    if (await hasAdmin(tx)) throw deadLink('setup');
    const passwordHash = await hashNewPassword(tx, password);

    await tx.delete(Link, { purpose: 'setup' });
    await changeAgencySettings(tx, {
      // So that a request from a home with no worker reaches someone from the first day.
      inbox: (await agencySettings(tx)).inbox ?? person.email,
      staffTwoStep: true,
    });
    const id = randomUUID();
    await createUser(
      tx,
      { caller: null, ip },
      { ...person, id, passwordHash, roles: ['Admin'], memberId: null },
    );
  });
}
