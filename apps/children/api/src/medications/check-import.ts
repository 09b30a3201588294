import type { SectionTable } from '@hearth/server/sections';
import { In, IsNull, Not } from 'typeorm';

/** A file adds history. It never rewrites what someone signed for in the portal. */
export const keepsOwnEntries =
  (table: SectionTable): SectionTable['checkImport'] =>
  async (db, rows) => {
    const stored = await db.findBy(table.entity, {
      id: In(rows.map(({ row }) => row.id)),
      userId: Not(IsNull()),
    });
    const byId = new Map(stored.map((row) => [row.id, row]));
    return rows.flatMap(({ line, row }) => {
      const entry = byId.get(row.id);
      const field = Object.keys(table.section.fields).find(
        (name) => entry && entry[name] !== row[name],
      );
      const message = 'This was recorded in the portal. Correct it there, with an addendum.';
      return field ? [{ line, field, message }] : [];
    });
  };
