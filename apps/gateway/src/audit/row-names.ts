import { valueText, type Field, type Section, type Values } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { fieldValue, tableName, type Changes } from '@hearth/server/sections';

interface Change {
  id: string;
  subjectId: string;
  details: Changes;
}

/**
 * The names of a section's rows, each as it was just after a given line of the trail: the present
 * values, with the later changes taken back.
 */
export async function rowNames(db: Db, section: Section, ids: string[]) {
  const names = section.heading.length > 0 ? section.heading : section.key;
  const rows = await db.query<(Values & { id: string })[]>(
    `SELECT r.id, ${names.map((name) => `${fieldValue(section, name)} AS "${name}"`).join()}
     FROM ${tableName(section)} r WHERE r.id = ANY($1)`,
    [ids],
  );
  const changes = await db.query<Change[]>(
    `SELECT id, subject_id AS "subjectId", details FROM shared.audit
     WHERE subject_id = ANY($1) AND action = 'record.update' AND details ?| $2 ORDER BY id DESC`,
    [ids, names],
  );
  const histories = new Map(rows.map((row) => [row.id, { row, changes: [] as Change[] }]));
  for (const change of changes) histories.get(change.subjectId)?.changes.push(change);

  return (id: string, lineId: string): string | null => {
    const history = histories.get(id);
    if (!history) return null;
    const values: Values = { ...history.row };
    for (const { details } of history.changes.filter((one) => Number(one.id) > Number(lineId)))
      for (const name of names) if (details[name]) values[name] = details[name].from;
    return (
      names
        .flatMap((name) => valueText(name, section.fields[name] as Field, values) ?? [])
        .join(', ') || null
    );
  };
}
