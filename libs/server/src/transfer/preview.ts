import { isDeepStrictEqual } from 'node:util';
import {
  emptyValue,
  isLink,
  joinNames,
  linkName,
  listsChildren,
  valueText,
  type Field,
  type Fields,
  type ImportRow,
  type Value,
  type Values,
} from '@hearth/contracts';
import { sql } from 'kysely';
import type { Reach } from '../access/reach';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, compare, is, isAnyOf } from '../database/sql';
import { derived, pick, rowsOf, type Table } from '../database/tables';
import type { Changes } from '../sections/changes';
import { owners, type Owner } from '../sections/owners';
import { rowInReach } from '../sections/rows-in-reach';
import { linkedView, namedBy, type SectionTable } from '../sections/section-table';
import { ImportWrite } from './import.entities';

/** A text that may be longer is no part of a row's heading. */
const LONGEST_NAME = 10_000;

type Write = Pick<ImportWrite, 'record' | 'changes'>;

function numberedNames({ view }: Owner) {
  const row = rowsOf(view);
  return derived(
    select({ id: row.id, name: sql<string>`${row.name} || ' (' || ${row.number} || ')'` }).from(
      row,
    ),
  );
}

/** All that a row can hold, its home among it where that can change. */
const fieldsOf = ({ section, ledger, owner }: SectionTable): Fields => ({
  ...section.fields,
  ...(ledger && { [owner.key]: { kind: 'home', label: owner.number.label } }),
  externalId: { kind: 'text', label: 'Record ID' },
});

/** The names of the homes, children and people that some rows point to, by id. */
async function linkedNames(db: Db, table: SectionTable, writes: Write[]) {
  const { section, owner, ownerKey } = table;
  const sources = new Map<string, Table<{ id: string; name: string }>>(
    ownerKey === 'id' ? [] : [[ownerKey, numberedNames(owner)]],
  );
  for (const [name, field] of Object.entries(section.fields)) {
    if (field.kind === 'home') sources.set(name, numberedNames(owners.home));
    if (listsChildren(field)) sources.set(name, numberedNames(owners.child));
    if (field.kind === 'row') sources.set(name, rowsOf(linkedView(section, field)));
  }
  const names = new Map<Value, string>();
  for (const [property, source] of sources) {
    const ids = writes.flatMap(({ record, changes }) => [
      record[property],
      changes?.[property]?.from,
    ]);
    const field = section.fields[property];
    const wanted = [...new Set(ids.flat())].filter(Boolean).map(String);
    const rows = await readAll(
      db,
      select({ id: source.id, name: source[field ? namedBy(field) : 'name'] })
        .from(source)
        .where(isAnyOf(source.id, wanted)),
    );
    for (const { id, name } of rows) names.set(id, name);
  }
  return names;
}

/** An import may have been someone's who reaches more. Its rows are judged as it wrote them, since some may be gone. */
export function writeInReach(table: SectionTable, reach: Reach, write: Table<ImportWrite>) {
  const { fields } = table.section;
  return rowInReach(table, reach, (name) => {
    const text = sql<string>`(${write.record} ->> ${name})`;
    if (listsChildren(fields[name])) return sql`translate(${text}, '[]', '{}')::uuid[]`;
    if (fields[name]?.kind === 'text') return text;
    return fields[name]?.kind === 'date' ? sql`${text}::date` : sql`${text}::uuid`;
  });
}

/** The rows that an import adds or changes after the first `after`, in words. */
export async function readPreview(
  db: Db,
  table: SectionTable,
  reach: Reach,
  importId: string,
  after: number,
  limit: number,
): Promise<ImportRow[]> {
  const write = rowsOf(ImportWrite);
  const writes = await readAll(
    db,
    select(pick(write, 'line', 'record', 'changes', 'kept'))
      .from(write)
      .where(
        and(
          is(write.importId, importId),
          compare(write.position, '>', after),
          compare(write.position, '<=', after + limit),
          writeInReach(table, reach, write),
        ),
      )
      .orderBy(write.position),
  );
  const names = await linkedNames(db, table, writes);
  const { section, ownerKey } = table;
  const fields = fieldsOf(table);
  const isProse = (field?: Field) => field?.kind === 'text' && (field.max ?? 0) > LONGEST_NAME;
  const naming = [...new Set([...section.heading, ...section.key])].filter(
    (name) => !isProse(fields[name]),
  );

  function textOf(name: string, value: Value = null) {
    const field = fields[name] as Field;
    if (listsChildren(field))
      return joinNames(((value ?? []) as string[]).flatMap((id) => names.get(id) ?? [])) || null;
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
            !isDeepStrictEqual(record[name], emptyValue(field)),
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
