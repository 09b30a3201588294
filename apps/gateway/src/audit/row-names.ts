import {
  valueText,
  type Field,
  type Section,
  type Translate,
  type Values,
} from '@hearth/contracts';
import { AuditEntry } from '@hearth/server/audit';
import { and, is, isAnyOf, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { anyRowsOf, fieldValues, type Changes } from '@hearth/server/sections';
import { sql } from 'kysely';

/**
 * The names of a section's rows, each as it was just after a given line of the trail: the present
 * values, with the later changes taken back.
 */
export async function rowNames(db: Db, section: Section, ids: string[]) {
  const names = section.heading.length > 0 ? section.heading : section.key;
  const [stored, entry] = [anyRowsOf(section), rowsOf(AuditEntry)];
  const rows = await readAll(
    db,
    select({ id: stored.id, ...fieldValues(section, stored, [...names]) })
      .from(stored)
      .where(isAnyOf(stored.id, ids)),
  );
  const changes = await readAll(
    db,
    select({
      id: entry.id,
      subjectId: entry.subjectId.$notNull(),
      details: entry.details.$castTo<Changes>(),
    })
      .from(entry)
      .where(
        and(
          isAnyOf(entry.subjectId, ids),
          is(entry.action, 'record.update'),
          sql`${entry.details} ?| ${names}`,
        ),
      )
      .orderBy(entry.id, 'desc'),
  );
  const histories = new Map(rows.map((row) => [row.id, { row, changes: [] as typeof changes }]));
  for (const change of changes) histories.get(change.subjectId)?.changes.push(change);

  return (id: string, lineId: string, t: Translate): string[] => {
    const history = histories.get(id);
    if (!history) return [];
    const values: Values = { ...history.row };
    for (const { details } of history.changes.filter((one) => Number(one.id) > Number(lineId)))
      for (const name of names) if (details[name]) values[name] = details[name].from;
    return names.flatMap((name) => valueText(name, section.fields[name] as Field, values, t) ?? []);
  };
}
