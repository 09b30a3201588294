import { publishedStays } from '@hearth/children-contract';
import { phrased, type FieldError, type Values } from '@hearth/contracts';
import {
  is,
  isAnyOf,
  joinedOn,
  maxOf,
  minOf,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';
import { sql } from 'kysely';
import { childRows } from '../own-rows';

/** Checks changes to these children against their stays. A date that does not change is never refused. */
export async function checkAgainstStays(db: Db, ids: string[]) {
  const [child, stay] = [childRows(), rowsOf(publishedStays)];
  const all = await readAll(
    db,
    select({
      ...pick(child, 'id', 'birthDate', 'endDate'),
      firstDay: minOf(stay.beginDate).$notNull(),
      lastDay: maxOf(stay.endDate),
      running: sql<boolean>`bool_or(NOT ${stay.ended})`,
    })
      .from(child)
      .innerJoin(stay, joinedOn(is(stay.childId, child.id)))
      .where(isAnyOf(child.id, ids))
      .groupBy(child.id),
  );
  const byChild = new Map(all.map((stays) => [stays.id, stays]));
  return (id: string, { birthDate, endDate }: Values): FieldError | undefined => {
    const stored = byChild.get(id);
    if (!stored) return undefined;
    if (endDate && endDate !== stored.endDate && stored.running)
      return { field: 'endDate', message: "End the child's placement and respites first" };
    if (
      endDate &&
      endDate !== stored.endDate &&
      stored.lastDay &&
      String(endDate) < stored.lastDay
    ) {
      return {
        field: 'endDate',
        ...phrased('This cannot be before {{date, day}}, when the last stay ended', {
          date: stored.lastDay,
        }),
      };
    }
    if (birthDate && birthDate !== stored.birthDate && String(birthDate) > stored.firstDay) {
      return {
        field: 'birthDate',
        ...phrased('This cannot be after {{date, day}}, when the first stay began', {
          date: stored.firstDay,
        }),
      };
    }
    return undefined;
  };
}

export const checkChildImport: SectionTable['checkImport'] = async (db, rows) => {
  const check = await checkAgainstStays(
    db,
    rows.map(({ row }) => row.id),
  );
  return rows.flatMap(({ line, row }) => {
    const error = check(row.id, row);
    return error ? { line, ...error } : [];
  });
};
