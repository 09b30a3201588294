import {
  emptyValue,
  isLink,
  linkName,
  valueText,
  type Field,
  type Fields,
  type ImportRow,
  type Value,
  type Values,
} from '@hearth/contracts';
import type { Db } from '../database/database';
import type { Changes } from '../sections/changes';
import { owners } from '../sections/owners';
import { linkedTable, type SectionTable } from '../sections/section-table';

interface Write {
  line: number;
  record: Values;
  changes: Changes | null;
  kept: string | null;
}

const numberedNames = (view: string) =>
  `SELECT id, name || ' (' || number || ')' AS name FROM ${view}`;

/** All that a row can hold, its home among it where that can change. */
const fieldsOf = ({ section, ledger, owner }: SectionTable): Fields => ({
  ...section.fields,
  ...(ledger && { [owner.key]: { kind: 'home', label: owner.number.label } }),
  externalId: { kind: 'text', label: 'Record ID' },
});

/** The names of the homes, children and people that some rows point to, by id. */
async function linkedNames(db: Db, table: SectionTable, writes: Write[]) {
  const { section, owner, ownerKey } = table;
  const sources = new Map(ownerKey === 'id' ? [] : [[String(ownerKey), numberedNames(owner.view)]]);
  for (const [name, field] of Object.entries(section.fields)) {
    if (field.kind === 'home') sources.set(name, numberedNames(owners.home.view));
    if (field.kind === 'row')
      sources.set(name, `SELECT id, name FROM ${linkedTable(section, field)}`);
  }
  const names = new Map<Value, string>();
  for (const [property, select] of sources) {
    const ids = writes.flatMap(({ record, changes }) => [
      record[property],
      changes?.[property]?.from,
    ]);
    const rows = await db.query<{ id: string; name: string }[]>(`${select} WHERE id = ANY($1)`, [
      [...new Set(ids)].filter(Boolean),
    ]);
    for (const { id, name } of rows) names.set(id, name);
  }
  return names;
}

/** The rows that an import adds or changes after the first `after`, in words. */
export async function readPreview(
  db: Db,
  table: SectionTable,
  importId: string,
  after: number,
  limit: number,
): Promise<ImportRow[]> {
  const writes = await db.query<Write[]>(
    `SELECT line, record, changes, kept FROM shared.import_writes
     WHERE import_id = $1 AND position > $2 AND position <= $2 + $3 ORDER BY position`,
    [importId, after, limit],
  );
  const names = await linkedNames(db, table, writes);
  const { section, ownerKey } = table;
  const fields = fieldsOf(table);
  const naming = [...new Set([...section.heading, ...section.key])];

  function textOf(name: string, value: Value = null) {
    const field = fields[name] as Field;
    const shown = isLink(field) ? (names.get(value) ?? null) : value;
    return valueText(name, field, { [name]: shown, [linkName(name)]: shown });
  }
  const entered = (record: Values): Changes =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(
          ([name, field]) =>
            name !== ownerKey &&
            (record[name] ?? null) !== null &&
            record[name] !== emptyValue(field),
        )
        .map(([name]) => [name, { from: null, to: record[name] ?? null }]),
    );

  return writes.map(({ line, record, changes, kept }) => {
    const values = Object.entries(changes ?? entered(record)).flatMap(([name, { from, to }]) => {
      const label = fields[name]?.label;
      return label ? { label, from: textOf(name, from), to: textOf(name, to) } : [];
    });
    // A home or a child is named as they are on record, not as the file would have them.
    const name = changes?.['name']?.from ?? record['name'];
    return {
      line,
      action: changes ? 'update' : 'create',
      owner:
        ownerKey === 'id'
          ? `${name} (${record['number']})`
          : (names.get(record[ownerKey] ?? null) ?? ''),
      heading: naming.flatMap((one) => textOf(one, record[one]) ?? []).join(', '),
      changed: changes ? values.map(({ label }) => label) : [],
      values,
      kept,
    };
  });
}
