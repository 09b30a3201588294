import { listOf, type Field } from '@hearth/contracts';
import { sql } from 'kysely';
import { columnNamed } from '../database/tables';
import { owners } from '../sections/owners';
import type { SectionTable } from '../sections/section-table';
import { fold } from '../sections/spelling';
import type { AnyRows } from '../sections/stored-columns';

export interface Column {
  /** Our name for it, which exports and templates use. */
  header: string;
  /** The property of the row that it fills. */
  property: string;
  field: Field;
}

export const RECORD_ID = 'recordId';

export const RECORD_VERSION = 'recordVersion';

const idColumns: Record<string, Field> = {
  [RECORD_ID]: { kind: 'text', label: 'Record ID', isId: true, aliases: ['ID', 'External ID'] },
};

const versionColumn: Record<string, Field> = {
  [RECORD_VERSION]: { kind: 'text', label: 'Record version' },
};

/**
 * A row's `recordVersion`: a digest of what a spreadsheet holds of it. Unlike a
 * counter, it holds again once an edit is undone. The letter keeps it from being taken for a number.
 */
export function recordVersion({ section, ownerKey }: SectionTable, row: AnyRows) {
  const held = Object.entries(section.fields).flatMap(([name, field]) => [
    ...(field.kind === 'file' || field.kind === 'lookup' ? [] : [name]),
    ...(listOf(field) ? [`${name}Id`] : []),
  ]);
  const columns = [ownerKey, ...held].map((name) => columnNamed(row, name));
  return sql<string>`('v' || left(md5(ROW(${sql.join(columns)})::text), 8))`;
}

export type Layout = Pick<SectionTable, 'section' | 'owner' | 'ownerKey'>;

/** A section's columns in a spreadsheet. Files do not travel in one, and a link goes by its name. */
export function columnsOf({ section, owner, ownerKey }: Layout): Column[] {
  const fields =
    ownerKey === 'id'
      ? section.fields
      : { [owner.column]: owner.number, ...section.fields, ...idColumns };
  function headerOf(property: string, { kind }: Field) {
    if (kind === 'home') return owners.home.column;
    return kind === 'row' ? property.replace(/Id$/, '') : property;
  }
  return Object.entries({ ...fields, ...versionColumn })
    .filter(([, field]) => field.kind !== 'file')
    .map(([property, field]) => ({ header: headerOf(property, field), property, field }));
}

/** Finds a column by our name, its label or an alias, whatever the case or spacing. */
export function columnFinder(columns: Column[]): (header: string) => Column | undefined {
  const byName = new Map(
    columns.flatMap((one) =>
      [one.header, one.field.label, ...(one.field.aliases ?? [])].map(
        (name) => [fold(name), one] as const,
      ),
    ),
  );
  return (header) => byName.get(fold(header));
}
