import type { Field } from '@hearth/contracts';
import type { SectionTable } from '../sections/section-table';
import { fold } from '../sections/spelling';

export interface Column {
  /** Our name for it, which exports and templates use. */
  header: string;
  /** The property of the row that it fills. */
  property: string;
  field: Field;
}

export const HOME_NUMBER = 'providerNumber';
export const RECORD_ID = 'recordId';

const homeColumns: Record<string, Field> = {
  [HOME_NUMBER]: {
    kind: 'text',
    label: 'Provider number',
    required: true,
    aliases: ['PNumber', 'Provider No'],
  },
};
const idColumns: Record<string, Field> = {
  [RECORD_ID]: { kind: 'text', label: 'Record ID', aliases: ['ID', 'External ID'] },
};

/** A section's columns in a spreadsheet. Files do not travel in one, and a link goes by its name. */
export function columnsOf({ section, homeKey }: SectionTable): Column[] {
  const fields =
    homeKey === 'id' ? section.fields : { ...homeColumns, ...section.fields, ...idColumns };
  return Object.entries(fields)
    .filter(([, field]) => field.kind !== 'file')
    .map(([property, field]) => ({
      header: field.kind === 'row' ? property.replace(/Id$/, '') : property,
      property,
      field,
    }));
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
