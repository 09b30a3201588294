import { figureKinds, NO_GROUP, type FiguresQuery } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { caseInReach, childInReach, homeInReach } from '../access/in-reach';
import { known } from '../access/known';
import type { Reach } from '../access/reach';
import type { Visit } from '../access/visit';
import { joinedOn, select } from '../database/select';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isAnyOf,
  isNull,
  isSet,
  lookUp,
  onlyIf,
  scalar,
} from '../database/sql';
import { columnNamed, derived, every, perhaps, rowsOf, type Columns } from '../database/tables';
import { viewerOf } from '../requests/desk';
import type { FigureSource, Period } from './source';

type Id = Expression<string | null>;

/** A worker's figures are of their caseload, also those of homes' own records, so that all are of the same homes. */
export const isCounted = (reach: Reach, providerId: Id) =>
  and(homeInReach(reach, providerId), reach.cases !== 'all' && isAnyOf(providerId, reach.cases));

export const countyOf = ({ county, state }: Record<'county' | 'state', Id>) =>
  onlyIf(isSet(county), sql<string>`concat_ws(', ', ${county}, ${state})`);

/** A supervisor is in their own team. */
export const teamOf = (
  staff: Columns<{ id: string; roles: string[]; supervisorId: string | null }>,
) =>
  sql<
    string | null
  >`CASE WHEN 'Supervisor' = ANY(${staff.roles}) THEN ${staff.id} ELSE ${staff.supervisorId} END`;

function workerOn(providerId: Id, day: Expression<string>) {
  const given = rowsOf(known.assignments.answer);
  return scalar(
    select({ id: given.userId })
      .from(given)
      .where(
        and(
          is(given.providerId, providerId),
          coalesce(compare(given.beginDate, '<=', day), true),
          coalesce(compare(given.endDate, '>', day), true),
        ),
      )
      .orderBy(given.rank)
      .limit(1),
  );
}

function teamOn(workerId: Id, day: Expression<string>) {
  const [staff, earlier] = [rowsOf(known.staff.answer), rowsOf(known.earlierTeams.answer)];
  const since = and(is(earlier.userId, staff.id), compare(earlier.endDate, '>', day));
  const then = select({ id: earlier.teamId }).from(earlier).where(since);
  const id = sql<
    string | null
  >`CASE WHEN ${exists(then)} THEN ${then.orderBy(earlier.endDate).limit(1)} ELSE ${teamOf(staff)} END`;
  return scalar(select({ id }).from(staff).where(is(staff.id, workerId)));
}

function earlierCountyOn(providerId: Id, day: Expression<string>) {
  const earlier = rowsOf(known.earlierCounties.answer);
  return scalar(
    select({ name: countyOf(earlier) })
      .from(earlier)
      .where(and(is(earlier.providerId, providerId), compare(earlier.endDate, '>', day)))
      .orderBy(earlier.endDate)
      .limit(1),
  );
}

const fits = (value: Id, wanted: string | undefined) =>
  wanted && (wanted === NO_GROUP ? isNull(value) : is(value, wanted));

/** A figure's rows of a period that the caller reaches and has asked for, each with what it can be grouped by. */
export function countedRows(
  source: FigureSource,
  visit: Visit,
  period: Period,
  { team, worker, county }: FiguresQuery,
) {
  const { reach } = visit;
  const item = derived(source.rows(period, viewerOf(visit)));
  const own = (name: string) => columnNamed<string | null>(item, name);
  const home = perhaps(rowsOf(known.homes.answer));
  const inNoHome = source.about === 'child';
  const workerId = workerOn(item.providerId, item.day);
  const groups = {
    month: sql<string>`to_char(${item.day}, 'YYYY-MM')`,
    worker: workerId,
    team: teamOn(workerId, item.day),
    county: inNoHome
      ? countyOf({ county: own('county'), state: own('state') })
      : coalesce(earlierCountyOn(item.providerId, item.day), countyOf(home)),
  };
  const about = { providerId: item.providerId, childId: own('childId') };
  return derived(
    select({
      ...every(item),
      byMonth: groups.month,
      byWorker: groups.worker,
      byTeam: groups.team,
      byCounty: groups.county,
      workerName: lookUp(known.staff.answer, 'name', workerId),
      providerName: home.name,
      providerNumber: home.number,
      outOf:
        figureKinds[source.figure].unit === 'rate'
          ? columnNamed<number | null>(item, 'base')
          : sql<number | null>`NULL::integer`,
    })
      .from(item)
      .leftJoin(home, joinedOn(is(home.id, item.providerId)))
      .where(
        and(
          compare(item.day, '>=', period.first),
          compare(item.day, '<=', period.last),
          inNoHome ? childInReach(reach, about.childId) : isCounted(reach, item.providerId),
          source.about === 'case' &&
            caseInReach(reach, about, sql<Date>`(${item.day} - 1)::timestamptz`),
          !inNoHome && fits(groups.team, team),
          !inNoHome && fits(groups.worker, worker),
          fits(groups.county, county),
        ),
      ),
  );
}
export type CountedRows = ReturnType<typeof countedRows>;
