import { randomUUID } from 'node:crypto';
import {
  adultTypes,
  caregiverTypes,
  type HomeLogins,
  type Invitee,
  type Login,
} from '@hearth/contracts';
import {
  found,
  lockFor,
  Problem,
  refuse,
  sqlList,
  type Db,
  type HomeVisit,
  type Visit,
} from '@hearth/server';
import type { User } from '../accounts/account.entities';
import { inviteUser, LOGINS } from './logins';
import { ownerOfHomeEmail, suggestUsername, usernameStem, type Adult } from './suggestions';

interface Household {
  id: string;
  name: string;
  email: string | null;
  hasTaxNumber: boolean;
  trainingDate: string | null;
  /** Those without a login. */
  adults: (Adult & { type: string; caregiver: boolean })[];
}

const HOUSEHOLDS = `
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
async function takenNames(db: Db, homes: Household[]): Promise<Set<string>> {
  const adults = homes.flatMap(addressed);
  const taken = await db.query<{ name: string }[]>(
    `SELECT username AS name FROM unnest($1::text[]) stem, gateway.users WHERE username BETWEEN stem AND stem || 'a'
     UNION ALL SELECT email FROM gateway.users WHERE email = ANY($2)`,
    [adults.map(({ name }) => usernameStem(name)), adults.map(({ email }) => email)],
  );
  return new Set(taken.map(({ name }) => name));
}

/** A home's adults, each with the address that an invitation would go to. */
function addressed(home: Household) {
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

/** The caregivers of every open home that has no login yet. Those who cannot be invited come first. */
export async function planInvitations(db: Db): Promise<Invitee[]> {
  const homes = await db.query<Household[]>(
    `${HOUSEHOLDS} WHERE active AND NOT EXISTS (
       SELECT FROM gateway.users u JOIN provider_records.published_members m ON m.id = u.member_id
       WHERE m.provider_id = home.id
     ) ORDER BY name, id`,
  );
  const taken = await takenNames(db, homes);
  const invitees = homes.flatMap((home): Invitee[] => {
    const ofHome = { providerId: home.id, providerName: home.name, username: null };
    const caregivers = addressed(home).filter(({ caregiver }) => caregiver);
    if (caregivers.length === 0)
      return [{ ...ofHome, id: home.id, name: null, email: null, obstacle: 'no-caregiver' }];
    return caregivers.map(({ id, name, email }) => {
      const person = { ...ofHome, id, name, email };
      if (!email || taken.has(email))
        return { ...person, obstacle: email ? 'email-taken' : 'no-email' };
      taken.add(email);
      return { ...person, username: suggestUsername(name, taken), obstacle: null };
    });
  });
  return invitees.toSorted((a, b) => Number(!a.obstacle) - Number(!b.obstacle));
}

export async function inviteAll(
  tx: Db,
  secretKey: string,
  visit: Visit,
  previewed: number,
): Promise<void> {
  await lockFor(tx, 'invite all');
  const ready = (await planInvitations(tx)).filter(({ obstacle }) => !obstacle);
  if (ready.length !== previewed)
    throw new Problem(409, 'The list has changed since the preview. Look at it again.');
  for (const { id: memberId, name, username, email } of ready) {
    await inviteUser(tx, secretKey, visit, {
      id: randomUUID(),
      memberId,
      email,
      name: found(name),
      username: found(username),
      roles: ['FosterHome'],
    });
  }
}
