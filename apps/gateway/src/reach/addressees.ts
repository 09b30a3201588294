import { publishedStays } from '@hearth/children-contract';
import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { isLivingThere, namesChildAmong, type Addressees, type Home } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import {
  and,
  arrayOf,
  exists,
  is,
  isAnyOf,
  listWhere,
  lookUp,
  or,
  pick,
  prepared,
  readValue,
  rowsOf,
  scalar,
  select,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { Seal } from './entities';

/** The staff user who answers for a home today: its worker or, while they are away, whoever stands in. */
function answeringFor(workerId: Expression<string | null>) {
  const [cover, staff] = [rowsOf(publishedCovers), rowsOf(publishedStaff)];
  const covers = select(pick(cover, 'coverId')).from(cover).where(is(cover.userId, workerId));
  const id = sql<
    string | null
  >`CASE WHEN ${exists(covers)} THEN ${scalar(covers.where(cover.standsIn))} ELSE ${workerId} END`;
  return scalar(
    select(pick(staff, 'id'))
      .from(staff)
      .where(and(is(staff.id, id), staff.working)),
  );
}

function supervisorOf(workerId: Expression<string | null>) {
  const staff = rowsOf(publishedStaff);
  const theirs = is(staff.id, lookUp(publishedStaff, 'supervisorId', workerId));
  return scalar(
    select(pick(staff, 'id'))
      .from(staff)
      .where(and(theirs, sql`'Supervisor' = ANY(${staff.roles})`)),
  );
}

/** The Admins who can sign in: all, or those whom a seal names. An Admin can do all that a case needs. */
export function adminsAmong(ids?: Operand<readonly string[]>) {
  const staff = rowsOf(publishedStaff);
  return select(pick(staff, 'id'))
    .from(staff)
    .where(and(ids && isAnyOf(staff.id, ids), staff.working, sql`'Admin' = ANY(${staff.roles})`));
}

const staffAndSeals = prepared(
  (id: Expression<string>, childIds: Expression<string[]>, typed: Expression<string>) => {
    const [home, seal, stay] = [rowsOf(publishedHomes), rowsOf(Seal), rowsOf(publishedStays)];
    const theirHomes = select(pick(stay, 'providerId'))
      .from(stay)
      .where(and(isAnyOf(stay.childId, childIds), isLivingThere(stay)));
    const living = select(pick(stay, 'childId'))
      .from(stay)
      .where(and(is(stay.providerId, seal.providerId), isLivingThere(stay)));
    const itsChildren = sql<string[]>`(${arrayOf(living)} || ${seal.childId})`;
    return select({
      ...pick(home, 'workerUserId', 'workerEmail'),
      answering: answeringFor(home.workerUserId),
      supervising: answeringFor(supervisorOf(home.workerUserId)),
      seals: listWhere(
        pick(seal, 'staffIds'),
        seal,
        or(
          is(seal.providerId, id),
          isAnyOf(seal.childId, childIds),
          isAnyOf(seal.providerId, arrayOf(theirHomes)),
          namesChildAmong(itsChildren, home.id, sql<string>`${typed}::text`),
        ),
      ),
    })
      .from(home)
      .where(is(home.id, id));
  },
);

/** Mail has a record's text in it, so it goes only to someone who reaches the record. */
export async function addresseesOf(
  db: Db,
  { id }: Home,
  childIds: string[],
  typed = '',
): Promise<Addressees> {
  const [row] = await staffAndSeals(db, id, childIds, typed);
  const { workerUserId, workerEmail, answering, supervising, seals } = found(row);
  const [first, ...others] = seals.map(({ staffIds }) => staffIds);
  if (!first) {
    const above = { address: (await agencySettings(db)).inbox };
    const withoutLogin = !workerUserId && workerEmail ? { address: workerEmail } : above;
    return {
      named: null,
      worker: answering ? { users: [answering] } : withoutLogin,
      supervisor: supervising ? { users: [supervising] } : above,
      above,
      outsiders: [],
    };
  }
  const named = first.filter((one) => others.every((ids) => ids.includes(one)));
  const admins = await readValue(db, arrayOf(adminsAmong(named)));
  const ifNamed = (one: string | null) => ({ users: one && named.includes(one) ? [one] : admins });
  return {
    named,
    worker: ifNamed(answering),
    supervisor: ifNamed(supervising),
    above: { users: admins },
    outsiders: admins.length > 0 ? [] : await readValue(db, arrayOf(adminsAmong())),
  };
}
