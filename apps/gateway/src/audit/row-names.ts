import {
  valueText,
  type Field,
  type Section,
  type Translate,
  type Values,
} from '@hearth/contracts';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  is,
  isAnyOf,
  jsonOf,
  listWhere,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { anyRowsOf, fieldValues, type Changes } from '@hearth/server/sections';
import { sql } from 'kysely';

/**
 * The names of a section's rows, each as it was just after a given line of the trail: the present
 * values, with the later changes taken back.
 */
export async function rowNames(db: Db, section: Section, ids: string[]) {
  const names = section.heading.length > 0 ? section.heading : section.key;
  const [stored, entry] = [anyRowsOf(section), rowsOf(AuditEntry)];
  const changes = listWhere(
    { id: entry.id, details: entry.details.$castTo<Changes>() },
    entry,
    and(
      is(entry.subjectId, stored.id),
      is(entry.action, 'record.update'),
      sql`${entry.details} ?| ${names}`,
    ),
    sql`${entry.id} DESC`,
  );
  const rows = await readAll(
    db,
    select({ id: stored.id, row: jsonOf(fieldValues(section, stored, [...names])), changes })
      .from(stored)
      .where(isAnyOf(stored.id, ids)),
  );
  const histories = new Map(rows.map((history) => [history.id, history]));

  return (id: string, lineId: string, t: Translate): string[] => {
    const history = histories.get(id);
    if (!history) return [];
    const values: Values = { ...history.row };
    for (const { details } of history.changes.filter((one) => Number(one.id) > Number(lineId)))
      for (const name of names) if (details[name]) values[name] = details[name].from;
    return names.flatMap((name) => valueText(name, section.fields[name] as Field, values, t) ?? []);
  };
}
