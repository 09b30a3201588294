import { isLink, linkName, listOf, sizedFiles, type Section } from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { wordingOf, wordingOrOwn } from '../agency/entries';
import { linkedTable, type SectionTable } from './section-table';

/** A property's column in the section's table, which a query calls `r`. Never for what a person typed. */
export const column = (property: string) => `r."${snakeCase(property)}"`;

/** A field of `r` as the API gives it, so a list's entry by its wording. */
export function fieldValue({ fields }: Section, name: string): string {
  const field = fields[name];
  const list = field && listOf(field);
  if (!list) return column(name);
  return field.kind === 'text'
    ? wordingOrOwn(list, `r.${snakeCase(name)}`)
    : wordingOf(column(`${name}Id`));
}

/** Selects the id and the fields of `r`, the name of whatever each link points to, and the sizes of files. */
export function fieldColumns({ section }: SectionTable, instead?: Record<string, string>): string {
  const fields = Object.entries(section.fields).flatMap(([name, field]) => [
    `${instead?.[name] ?? fieldValue(section, name)} AS "${name}"`,
    ...(isLink(field)
      ? [
          `${instead?.[linkName(name)] ?? `(SELECT name FROM ${linkedTable(section, field)} WHERE id = ${column(name)})`} AS "${linkName(name)}"`,
        ]
      : []),
  ]);
  const sizes = sizedFiles(section.fields).map(
    ({ name, sizeName }) =>
      `(SELECT size FROM shared.files WHERE id = ${column(name)}) AS "${sizeName}"`,
  );
  return ['r.id', ...fields, ...sizes].join(', ');
}

/** The table as `r`. Two sections may share one, so its name is the entity's. */
export const fromTable = ({ entity }: SectionTable) => `FROM ${entity.name} r`;
