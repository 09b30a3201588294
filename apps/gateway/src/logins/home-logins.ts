import { adultTypes, caregiverTypes, type HomeLogins, type Login } from '@hearth/contracts';
import { found, refuse, sqlList, type Db, type HomeVisit } from '@hearth/server';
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

/** The usernames and addresses in use that a suggestion for these adults could collide with. */
export async function takenNames(db: Db, homes: Household[]): Promise<Set<string>> {
  const adults = homes.flatMap(addressed);
  const taken = await db.query<{ name: string }[]>(
    `SELECT username AS name FROM unnest($1::text[]) stem, gateway.users WHERE username BETWEEN stem AND stem || 'a'
     UNION ALL SELECT email FROM gateway.users WHERE email = ANY($2)`,
    [adults.map(({ name }) => usernameStem(name)), adults.map(({ email }) => email)],
  );
  return new Set(taken.map(({ name }) => name));
}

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
  const taken = await takenNames(db, [home]);
  return {
    ...home,
    homeEmail: home.email,
    items: await db.query<Login[]>(`${LOGINS} ORDER BY name`, [providerId]),
    withoutLogin: addressed(home).map((adult) => ({
      ...adult,
      username: suggestUsername(adult.name, taken),
      email: adult.email && !taken.has(adult.email) ? adult.email : null,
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
