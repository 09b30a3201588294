import type { HomeLogins, Login } from '@hearth/gateway-contract';
import { adultTypes, caregiverTypes } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import { sqlList, type Db } from '@hearth/server/database';
import { found, refuse } from '@hearth/server/http';
import type { User } from '../accounts/account.entities';
import { inviteUser, LOGINS } from './logins';
import { ownerOfHomeEmail, suggestUsername, usernameStem, type Adult } from './suggestions';

export interface Household {
  id: string;
  name: string;
  email: string | null;
  hasTaxNumber: boolean;
  trainingDate: string | null;
  /** Those without a login. */
  adults: (Adult & { type: string; caregiver: boolean })[];
}

export const HOUSEHOLDS = `
  SELECT id, name, email, has_tax_number AS "hasTaxNumber", training_date AS "trainingDate", (
    SELECT coalesce(json_agg(adult ORDER BY NOT caregiver, name), '[]') FROM (
      SELECT id, name, type, email, type IN (${sqlList(caregiverTypes)}) AS caregiver
      FROM provider_records.published_members m
      WHERE provider_id = home.id AND active AND type IN (${sqlList(adultTypes)})
        AND NOT EXISTS (SELECT FROM gateway.users WHERE member_id = m.id)
    ) adult
  ) AS adults
  FROM provider_records.published_homes home`;

/** The usernames in use that a suggestion for these adults could collide with. */
export async function takenUsernames(db: Db, homes: Household[]): Promise<Set<string>> {
  const taken = await db.query<{ username: string }[]>(
    `SELECT username FROM unnest($1::text[]) stem, gateway.users WHERE username BETWEEN stem AND stem || 'a'`,
    [homes.flatMap(({ adults }) => adults.map(({ name }) => usernameStem(name)))],
  );
  return new Set(taken.map(({ username }) => username));
}

/** For those of these adults' addresses that a login has: its home, or null for staff. */
export async function homesByAddress(db: Db, homes: Household[]) {
  const taken = await db.query<{ email: string; providerId: string | null }[]>(
    `SELECT u.email, provider_id AS "providerId" FROM gateway.users u
     LEFT JOIN provider_records.published_members member ON member.id = u.member_id WHERE u.email = ANY($1)`,
    [homes.flatMap(addressed).map(({ email }) => email)],
  );
  return new Map(taken.map(({ email, providerId }) => [email, providerId]));
}

export const isOthers = (owners: Map<string, string | null>, email: string, home: Household) =>
  owners.has(email) && owners.get(email) !== home.id;

/** A home's adults, each with the address that an invitation would go to. */
export function addressed(home: Household) {
  const owner = ownerOfHomeEmail(
    home.adults.filter(({ caregiver }) => caregiver),
    home,
  );
  return home.adults.map((adult) => (adult === owner ? { ...adult, email: home.email } : adult));
}

const readHousehold = async (db: Db, id: string) =>
  found((await db.query<Household[]>(`${HOUSEHOLDS} WHERE id = $1`, [id]))[0]);

export async function readHomeLogins(db: Db, providerId: string): Promise<HomeLogins> {
  const home = await readHousehold(db, providerId);
  const [taken, owners] = [await takenUsernames(db, [home]), await homesByAddress(db, [home])];
  // An address that a login has is suggested again only to someone whose own record has it.
  const isFree = (id: string, email: string) =>
    home.adults.some((adult) => adult.id === id && adult.email)
      ? !isOthers(owners, email, home)
      : !owners.has(email);
  return {
    ...home,
    homeEmail: home.email,
    items: await db.query<Login[]>(`${LOGINS} ORDER BY name`, [providerId]),
    withoutLogin: addressed(home).map((adult) => ({
      ...adult,
      username: suggestUsername(adult.name, taken),
      email: adult.email && isFree(adult.id, adult.email) ? adult.email : null,
    })),
  };
}

export async function createFamilyLogin(
  tx: Db,
  secretKey: string,
  visit: HomeVisit,
  login: Pick<User, 'id' | 'username' | 'email'> & { memberId: string },
) {
  const [member] = await tx.query<{ name: string }[]>(
    `SELECT name FROM provider_records.published_members
     WHERE id = $1 AND provider_id = $2 AND active AND type IN (${sqlList(adultTypes)})`,
    [login.memberId, visit.home.id],
  );
  if (!member) throw refuse('memberId', 'Choose an adult who lives in this home');
  await inviteUser(tx, secretKey, visit, { ...login, name: member.name, roles: ['FosterHome'] });
}
