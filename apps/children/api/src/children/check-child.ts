import { fill, type FieldError, type Values } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';

interface Stays {
  id: string;
  birthDate: string;
  endDate: string | null;
  firstDay: string;
  lastDay: string | null;
  running: boolean;
}

/** Checks changes to these children against their stays. A date that does not change is never refused. */
export async function checkAgainstStays(db: Db, ids: string[]) {
  const all = await db.query<Stays[]>(
    `SELECT c.id, c.birth_date AS "birthDate", c.end_date AS "endDate",
       min(begin_date) AS "firstDay", max(published_stays.end_date) AS "lastDay", bool_or(NOT ended) AS running
     FROM children.children c JOIN children.published_stays ON child_id = c.id
     WHERE c.id = ANY($1) GROUP BY c.id`,
    [ids],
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
        message: fill('This cannot be before {{date, day}}, when the last stay ended', {
          date: stored.lastDay,
        }),
      };
    }
    if (birthDate && birthDate !== stored.birthDate && String(birthDate) > stored.firstDay) {
      return {
        field: 'birthDate',
        message: fill('This cannot be after {{date, day}}, when the first stay began', {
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
