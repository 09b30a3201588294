import { publishedOpenings, publishedStays } from '@hearth/children-contract';
import { agencyWide, caseworkers, type Caller, type Role } from '@hearth/contracts';
import { publishedCovers } from '@hearth/gateway-contract';
import { publishedCaseloads } from '@hearth/provider-records-contract';
import { fullReach, isLivingThere, noReach, type Reach } from '@hearth/server/access';
import {
  and,
  arrayOf,
  derived,
  is,
  isAnyOf,
  isSet,
  jsonOf,
  lookUp,
  pick,
  prepared,
  rowsOf,
  scalar,
  select,
  type ColumnSet,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { User } from '../accounts/account.entities';
import { Seal } from './entities';

type UserId = Expression<string>;

/** A user's own homes, those of whom they cover and, where either is a supervisor, those of the team. */
function caseloadIds(userId: UserId) {
  const [cover, member, assigned] = [
    rowsOf(publishedCovers),
    rowsOf(User),
    rowsOf(publishedCaseloads),
  ];
  const covered = arrayOf(
    select(pick(cover, 'userId')).from(cover).where(is(cover.coverId, userId)),
  );
  const themselves = sql<string[]>`(${covered} || ${userId})`;
  const team = select(pick(member, 'id'))
    .from(member)
    .where(
      and(
        isAnyOf(member.supervisorId, themselves),
        sql`'Supervisor' = ANY(${lookUp(User, 'roles', member.supervisorId)}::text[])`,
      ),
    );
  return arrayOf(
    select(pick(assigned, 'providerId'))
      .from(assigned)
      .where(isAnyOf(assigned.userId, sql`${themselves} || ${arrayOf(team)}`)),
  );
}

/** The homes or the children of the seals that name a user, or of those that do not. */
function sealed(column: 'providerId' | 'childId', userId: UserId, naming: boolean) {
  const seal = rowsOf(Seal);
  return arrayOf(
    select({ id: seal[column].$notNull() })
      .from(seal)
      .where(and(isSet(seal[column]), is(isAnyOf(userId, seal.staffIds), naming))),
  );
}

function sealedFrom(userId: UserId) {
  const stay = rowsOf(publishedStays);
  const stays = (value: Expression<string | null>, which: Condition) =>
    arrayOf(
      select({ id: sql<string>`${value}` })
        .from(stay)
        .where(and(isSet(stay.providerId), which)),
    );
  const homes = sealed('providerId', userId, false);
  const livingThere = stays(
    stay.childId,
    and(isAnyOf(stay.providerId, homes), isLivingThere(stay)),
  );
  // The offset has the children worked out once.
  const barred = derived(
    select({ children: sql<string[]>`${sealed('childId', userId, false)} || ${livingThere}` })
      .from()
      .offset(sql.lit(0)),
  );
  const hosts = stays(stay.providerId, isAnyOf(stay.childId, barred.children));
  return scalar(
    select({ sealed: jsonOf({ homes, children: barred.children, hosts }) }).from(barred),
  ).$notNull();
}

/** One statement for each kind of reach, since it runs before every request of staff. */
function reader<Chosen extends ColumnSet>(more: (userId: UserId) => Chosen) {
  const read = prepared((id: UserId) => {
    const userId = sql<string>`${id}::uuid`;
    return select({ sealed: sealedFrom(userId), ...more(userId) }).from();
  });
  return async (db: Db, id: string) => found((await read(db, id))[0]);
}

const ofAnyone = reader(() => ({}));

const ofAuditor = reader((userId) => ({
  homes: lookUp(User, 'auditedHomeIds', userId).$notNull(),
}));

const ofWorker = reader((userId) => {
  const opening = rowsOf(publishedOpenings);
  const opened = arrayOf(
    select(pick(opening, 'childId')).from(opening).where(is(opening.userId, userId)),
  );
  return {
    cases: sql<string[]>`${caseloadIds(userId)} || ${sealed('providerId', userId, true)}`,
    children: sql<string[]>`${opened} || ${sealed('childId', userId, true)}`,
  };
});

/** No seal can name a token, so it never reaches a sealed case. */
export async function readReach(
  db: Db,
  { id, kind, roles }: Pick<Caller, 'id' | 'kind' | 'roles'>,
): Promise<Reach> {
  const isOneOf = (some: readonly Role[]) => some.some((role) => roles.includes(role));
  if (kind === 'token' || isOneOf(agencyWide)) return { ...fullReach, ...(await ofAnyone(db, id)) };
  if (isOneOf(caseworkers)) return { homes: 'all', worker: true, ...(await ofWorker(db, id)) };
  if (!isOneOf(['Auditor'])) return { ...noReach, homes: 'all', ...(await ofAnyone(db, id)) };
  const audited = await ofAuditor(db, id);
  return { ...noReach, ...audited, cases: audited.homes };
}

const ofCaseload = prepared((id: UserId) => select({ ids: caseloadIds(sql`${id}::uuid`) }).from());

export const readCaseload = async (db: Db, { id }: Caller) =>
  found((await ofCaseload(db, id))[0]).ids;
