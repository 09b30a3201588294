import { children, placements } from '@hearth/children-contract';
import type { Phrase } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach, type Reach } from '@hearth/server/access';
import { wordingOrOwn } from '@hearth/server/agency';
import {
  coalesce,
  compare,
  lookUp,
  NULL,
  type Columns,
  type Operand,
} from '@hearth/server/database';
import { sectionRowsOf } from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';

/** Of a section about a child. */
export const ownRows = sectionRowsOf<{ childId: string }>('children');

export const childRows = () => sectionRowsOf<{ addedOn: string }>('children')(children);
export type ChildRows = ReturnType<typeof childRows>;

interface Marks {
  childId: string;
  closed: boolean;
  endedBy: string | null;
  plannedEnd: string | null;
  warnings: Phrase[];
}

export const placementRows = () => sectionRowsOf<Marks>('children')(placements);

/** The date in a home or, for none, at the agency. */
export const todayIn = (providerId: Expression<string | null> = NULL) =>
  sql<string>`children.today_in(${providerId})`;

export const hasLeftCare = ({ endDate }: ChildRows) =>
  coalesce(compare(endDate, '<=', todayIn()), false);

export const ageAt = (birthDate: Expression<string>, day: Operand<string>) =>
  sql<number>`extract(year FROM age(${day}::date, ${birthDate}))`;

export const raceOf = ({ race, raceId }: Columns<{ race: string | null; raceId: string | null }>) =>
  wordingOrOwn('races', race, raceId);

/** Of a home that the caller does not reach, a stay tells only the kind. */
export const placeInReach = (
  reach: Reach,
  { providerId, place }: Columns<{ providerId: string | null; place: string }>,
) =>
  reach.homes === 'all' && reach.sealed.homes.length === 0
    ? place
    : sql<string>`CASE WHEN ${homeInReach(reach, providerId)} THEN ${place} ELSE ${lookUp(publishedHomes, 'type', providerId)} END`;

type DayColumns = Columns<{ beginDate: string; endDate: string | null }>;

/** Like `respitesOverlap`: two respites share a night, or one of a single day falls on a day of the other. */
export function shareRespiteDays(a: DayColumns, b: DayColumns) {
  const bounds = sql`CASE WHEN ${a.beginDate} = ${a.endDate} OR ${b.beginDate} = ${b.endDate} THEN '[]' ELSE '[)' END`;
  return sql<boolean>`(daterange(${a.beginDate}, ${a.endDate}, ${bounds}) && daterange(${b.beginDate}, ${b.endDate}, ${bounds}))`;
}

/** For `shareRespiteDays`, of days that are not stored yet. */
export const asColumns = (days: { beginDate: string; endDate: string | null }): DayColumns => ({
  beginDate: sql`${days.beginDate}::date`,
  endDate: sql`${days.endDate}::date`,
});
