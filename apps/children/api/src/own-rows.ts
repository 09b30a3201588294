import { children, placements } from '@hearth/children-contract';
import { wordingOrOwn } from '@hearth/server/agency';
import { coalesce, compare, NULL, type Columns } from '@hearth/server/database';
import { sectionRowsOf } from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';

/** Of a section about a child. */
export const ownRows = sectionRowsOf<{ childId: string }>('children');

export const childRows = () => sectionRowsOf<object>('children')(children);
export type ChildRows = ReturnType<typeof childRows>;

interface Marks {
  childId: string;
  closed: boolean;
  endedBy: string | null;
  plannedEnd: string | null;
}

export const placementRows = () => sectionRowsOf<Marks>('children')(placements);

/** The date in a home or, for none, at the agency. */
export const todayIn = (providerId: Expression<string | null> = NULL) =>
  sql<string>`children.today_in(${providerId})`;

export const hasLeftCare = ({ endDate }: ChildRows) =>
  coalesce(compare(endDate, '<=', todayIn()), false);

export const ageAt = (birthDate: Expression<string>, day: string) =>
  sql<number>`extract(year FROM age(${day}::date, ${birthDate}))`;

export const raceOf = ({ race, raceId }: Columns<{ race: string | null; raceId: string | null }>) =>
  wordingOrOwn('races', race, raceId);
