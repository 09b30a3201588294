import { isLink, linkName, listOf, sizedFiles, type Section, type Value } from '@hearth/contracts';
import type { RawBuilder } from 'kysely';
import { wordingOf, wordingOrOwn } from '../agency/entries';
import { lookUp } from '../database/sql';
import { columnNamed } from '../database/tables';
import { StoredFile } from '../files/file.entity';
import { linkedView, namedBy } from './section-table';
import type { AnyRows } from './stored-columns';

/** A field as the API gives it, so a list's entry by its wording. */
export function fieldValue({ fields }: Section, row: AnyRows, name: string): RawBuilder<Value> {
  const field = fields[name];
  const list = field && listOf(field);
  if (!list) return columnNamed(row, name);
  const id = columnNamed<string | null>(row, `${name}Id`);
  return field.kind === 'text' ? wordingOrOwn(list, columnNamed(row, name), id) : wordingOf(id);
}

export const fieldValues = (section: Section, row: AnyRows, names = Object.keys(section.fields)) =>
  Object.fromEntries(names.map((name) => [name, fieldValue(section, row, name)]));

/** The id and the fields of a row, the name of whatever each link points to, and the sizes of files. */
export function fieldColumns(section: Section, row: AnyRows): Record<string, RawBuilder<Value>> {
  const names = Object.entries(section.fields).flatMap(([name, field]) =>
    isLink(field)
      ? [
          [
            linkName(name),
            lookUp(linkedView(section, field), namedBy(field), columnNamed<string>(row, name)),
          ] as const,
        ]
      : [],
  );
  const sizes = sizedFiles(section.fields).map(
    ({ name, sizeName }) =>
      [sizeName, lookUp(StoredFile, 'size', columnNamed<string>(row, name))] as const,
  );
  return { id: row.id, ...fieldValues(section, row), ...Object.fromEntries([...names, ...sizes]) };
}
