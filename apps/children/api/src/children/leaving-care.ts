import type { Db, SectionTable } from '@hearth/server';

export const STILL_PLACED = "End the child's placement and respites first";

/** Those of these children whom a home can still see, and so who cannot have left care. */
export async function stillPlaced(db: Db, ids: string[]): Promise<Set<string>> {
  const stays = await db.query<{ id: string }[]>(
    'SELECT child_id AS id FROM children.published_stays WHERE current AND child_id = ANY($1)',
    [ids],
  );
  return new Set(stays.map(({ id }) => id));
}

export const checkChildImport: SectionTable['checkImport'] = async (db, rows) => {
  const placed = await stillPlaced(
    db,
    rows.filter(({ row }) => row['endDate']).map(({ row }) => row.id),
  );
  return rows
    .filter(({ row }) => placed.has(row.id))
    .map(({ line }) => ({ line, field: 'endDate', message: STILL_PLACED }));
};
