import { phrased, ruleErrors } from '@hearth/contracts';
import {
  auditorFields,
  type NewStaffUser,
  type StaffUser,
  type StaffUserChange,
} from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  agencyToday,
  homeInReach,
  reachesHome,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import {
  and,
  arrayOf,
  derived,
  is,
  isAnyOf,
  isNumber,
  isSet,
  joinedOn,
  lockFor,
  lookUp,
  maxOf,
  onlyIf,
  perhaps,
  pick,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { invalid, refuse } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { ArrayContains } from 'typeorm';
import { User } from '../accounts/account.entities';
import { EarlierTeam } from '../figures/entities';
import { changeLogin, getLogin, inviteUser, loginsOf } from '../logins/logins';
import { requireSameSeals } from '../logins/taking-over';
import { auditPosting } from './audit-posting';
import { keepingAnAdmin } from './last-admin';
import { redateTeam } from './team-since';

export function staffUsers(reach: Reach, user: Table<User>) {
  const [home, left] = [rowsOf(publishedHomes), rowsOf(EarlierTeam)];
  const audited = (value: Expression<string>) =>
    arrayOf(
      select({ value })
        .from(home)
        .where(and(isAnyOf(home.id, user.auditedHomeIds), homeInReach(reach, home.id)))
        .orderBy(home.number),
    );
  const posting = {
    ...pick(user, 'supervisorId', 'auditUntil'),
    joinedTeamOn: scalar(
      select({ day: maxOf(left.endDate) })
        .from(left)
        .where(is(left.userId, user.id)),
    ),
    supervisorName: lookUp(User, 'name', user.supervisorId),
    auditedHomes: onlyIf(
      isSet(user.auditUntil),
      sql`array_to_string(${audited(home.number)}, ', ')`,
    ),
    auditedHomeNames: audited(home.name),
  };
  return loginsOf(null, user)
    .select(Object.entries(posting).map(([name, value]) => sql`${value}`.as(name)))
    .$castTo<StaffUser>();
}

export function getStaffUser(db: Db, { reach }: Visit, id: string) {
  const user = rowsOf(User);
  return readOne(db, staffUsers(reach, user).where(is(user.id, id)));
}

/** The homes that are sealed from this Admin stay as another has set them. */
async function auditedHomeIds(tx: Db, reach: Reach, typed: string, before: string[]) {
  const numbers = typed
    .split(/[,;\n\t]|(?<=\d{5}) +(?=\d{5})/)
    .map((one) => one.trim())
    .filter(Boolean);
  const [home, given] = [
    rowsOf(publishedHomes),
    derived(select({ number: sql<string>`unnest(${numbers}::text[])` }).from()),
  ];
  const named = await readAll(
    tx,
    select({ number: given.number, id: perhaps(home).id })
      .from(given)
      .leftJoin(home, joinedOn(isNumber(home.number, given.number), homeInReach(reach, home.id))),
  );
  const unknown = named.find(({ id }) => !id);
  if (unknown)
    throw refuse(
      'auditedHomes',
      phrased('No home has the number "{{number}}"', { number: unknown.number.slice(0, 60) }),
    );
  if (named.length === 0) throw refuse('auditedHomes', 'Fill this in');
  const kept = before.filter((id) => !reachesHome(reach, id));
  return [...new Set([...named.flatMap(({ id }) => id ?? []), ...kept])].toSorted();
}

type Entered = Omit<NewStaffUser, 'id'>;

async function auditOf(
  tx: Db,
  { caller, reach }: Visit,
  { roles, auditedHomes, auditUntil }: Entered,
  stored: User | null,
) {
  if (!roles.includes('Auditor')) return { auditedHomeIds: [], auditUntil: null };
  if (roles.length > 1) throw refuse('roles', 'An auditor only reads, and so has no other role');
  const lastDay = auditUntil ?? stored?.auditUntil;
  if (!lastDay) throw refuse('auditUntil', 'Fill this in');
  if (lastDay !== stored?.auditUntil) {
    const today = agencyToday({ caller });
    const errors = ruleErrors(auditorFields, { auditUntil: lastDay }, today);
    if (errors.length > 0) throw invalid(errors);
    if (lastDay < today) throw refuse('auditUntil', 'Enter today or a later day');
  }
  const before = stored?.auditedHomeIds ?? [];
  return {
    auditUntil: lastDay,
    auditedHomeIds:
      auditedHomes === undefined && before.length > 0
        ? before
        : await auditedHomeIds(tx, reach, auditedHomes ?? '', before),
  };
}

/** A staff user's row as it is, and as their form would make it. Nobody else changes it until the commit. */
async function checked(tx: Db, visit: Visit, id: string, entered: Entered) {
  const { name, username, email, roles, supervisorId } = entered;
  await lockFor(tx, id);
  const stored = await tx.findOneBy(User, { id });
  const supervises = {
    id: supervisorId ?? '',
    roles: ArrayContains(['Supervisor']),
    locked: false,
  };
  if (
    supervisorId &&
    supervisorId !== stored?.supervisorId &&
    (supervisorId === id.toLowerCase() || !(await tx.existsBy(User, supervises)))
  )
    throw refuse('supervisorId', 'Choose someone else who is a Supervisor');
  const values = {
    name,
    username,
    email,
    roles,
    ...(supervisorId !== undefined && { supervisorId }),
    ...(await auditOf(tx, visit, entered, stored)),
  };
  return { stored, values };
}

export async function inviteStaffUser(
  tx: Db,
  secretKey: string,
  visit: Visit,
  { id, ...entered }: NewStaffUser,
) {
  const { stored, values } = await checked(tx, visit, id, entered);
  await inviteUser(tx, secretKey, visit, { ...values, id, memberId: null });
  await auditPosting(tx, visit, id, stored);
}

export async function changeStaffUser(
  tx: Db,
  visit: Visit,
  id: string,
  { version, teamSince, ...entered }: StaffUserChange,
) {
  const { email } = await getLogin(tx, visit, id);
  if (entered.email !== email) await requireSameSeals(tx, visit, id);
  const { stored, values } = await checked(tx, visit, id, entered);
  await keepingAnAdmin(tx, () => changeLogin(tx, visit, id, { ...values, version }));
  await auditPosting(tx, visit, id, stored);
  if (teamSince) await redateTeam(tx, visit, id, teamSince);
}
