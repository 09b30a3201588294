import { isLink, linkName, sizedFiles } from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { linkedTable, type SectionTable } from './section-table';

/** A property's column in the section's table, which a query calls `r`. Never for what a person typed. */
export const column = (property: string) => `r."${snakeCase(property)}"`;

/** Selects the id and the fields of `r`, the name of whatever each link points to, and the sizes of files. */
export function fieldColumns({ section }: SectionTable): string {
  const fields = Object.entries(section.fields).flatMap(([name, field]) => [
    `${column(name)} AS "${name}"`,
    ...(isLink(field)
      ? [
          `(SELECT name FROM ${linkedTable(section, field)} WHERE id = ${column(name)}) AS "${linkName(name)}"`,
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
