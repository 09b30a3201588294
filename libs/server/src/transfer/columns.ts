import type { Field } from '@hearth/contracts';
import { owners } from '../sections/owners';
import type { SectionTable } from '../sections/section-table';
import { fold } from '../sections/spelling';

export interface Column {
  /** Our name for it, which exports and templates use. */
  header: string;
  /** The property of the row that it fills. */
  property: string;
  field: Field;
}

export const RECORD_ID = 'recordId';

const idColumns: Record<string, Field> = {
  [RECORD_ID]: { kind: 'text', label: 'Record ID', isId: true, aliases: ['ID', 'External ID'] },
};

/** A section's columns in a spreadsheet. Files do not travel in one, and a link goes by its name. */
export function columnsOf({ section, owner, ownerKey }: SectionTable): Column[] {
  const fields =
    ownerKey === 'id'
      ? section.fields
      : { [owner.column]: owner.number, ...section.fields, ...idColumns };
  function headerOf(property: string, { kind }: Field) {
    if (kind === 'home') return owners.home.column;
    return kind === 'row' ? property.replace(/Id$/, '') : property;
  }
  return Object.entries(fields)
    .filter(([, field]) => field.kind !== 'file')
    .map(([property, field]) => ({ header: headerOf(property, field), property, field }));
}

/** Finds a column by our name, its label or an alias, whatever the case or spacing. */
export function columnFinder(columns: Column[]): (header: string) => Column | undefined {
  const byName = new Map(
    columns.flatMap((column) =>
      [column.header, column.field.label, ...(column.field.aliases ?? [])].map(
        (name) => [fold(name), column] as const,
      ),
    ),
  );
  return (header) => byName.get(fold(header));
}
