import type { HomeLogins } from '@hearth/gateway-contract';
import {
  adultTypes,
  caregiverTypes,
  publishedHomes,
  publishedMembers,
} from '@hearth/provider-records-contract';
import { adultsOf, type HomeVisit } from '@hearth/server/access';
import {
  and,
  derived,
  exists,
  is,
  isAmong,
  isAnyOf,
  listWhere,
  lookUp,
  not,
  pick,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
  type RowFrom,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { sql } from 'kysely';
import { User } from '../accounts/account.entities';
import { inviteUser, loginsOf } from './logins';
import { ownerOfHomeEmail, suggestUsername, usernameStem } from './suggestions';
import { handOut } from './taking-over';

export function households(home: Table<RowIn<typeof publishedHomes>>) {
  const [member, user] = [rowsOf(publishedMembers), rowsOf(User)];
  const caregiver = isAmong(member.type, caregiverTypes);
  const withoutLogin = and(
    is(member.providerId, home.id),
    member.active,
    isAmong(member.type, adultTypes),
    not(exists(select().from(user).where(is(user.memberId, member.id)))),
  );
  return select({
    ...pick(home, 'id', 'name', 'email', 'hasTaxNumber', 'trainingDate'),
    adults: listWhere(
      { ...pick(member, 'id', 'name', 'type', 'email'), caregiver },
      member,
      withoutLogin,
      not(caregiver),
      member.name,
    ),
  }).from(home);
}

type Household = RowFrom<typeof households>;

/** The usernames in use that a suggestion for these adults could collide with. */
export async function takenUsernames(db: Db, homes: Household[]): Promise<Set<string>> {
  const stems = homes.flatMap(({ adults }) => adults.map(({ name }) => usernameStem(name)));
  const [user, given] = [
    rowsOf(User),
    derived(select({ stem: sql<string>`unnest(${stems}::text[])` }).from()),
  ];
  const taken = await readAll(
    db,
    select(pick(user, 'username'))
      .from(given, user)
      .where(sql<boolean>`${user.username} BETWEEN ${given.stem} AND ${given.stem} || 'a'`),
  );
  return new Set(taken.map(({ username }) => username));
}

/** For those of these adults' addresses that a login has: its home, or null for staff. */
export async function homesByAddress(db: Db, homes: Household[]) {
  const user = rowsOf(User);
  const addresses = homes.flatMap(addressed).map(({ email }) => email);
  const taken = await readAll(
    db,
    select({
      email: user.email.$notNull(),
      providerId: lookUp(publishedMembers, 'providerId', user.memberId),
    })
      .from(user)
      .where(isAnyOf(user.email, addresses)),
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

export function readHousehold(db: Db, id: string) {
  const home = rowsOf(publishedHomes);
  return readOne(db, households(home).where(is(home.id, id)));
}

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
    items: await readAll(db, loginsOf(providerId).orderBy('name')),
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
  const member = (await adultsOf(tx, visit.home.id)).find(
    ({ id }) => id === login.memberId.toLowerCase(),
  );
  if (!member) throw refuse('memberId', 'Choose an adult who lives in this home');
  if (!(await tx.existsBy(User, { id: login.id }))) await handOut(tx, visit, visit.home.id);
  await inviteUser(tx, secretKey, visit, { ...login, name: member.name, roles: ['FosterHome'] });
}
