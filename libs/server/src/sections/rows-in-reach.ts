import type { Expression } from 'kysely';
import { namesSealedChild } from '../access/names-in-text';
import { childInReach, homeInReach } from '../access/in-reach';
import type { Reach } from '../access/reach';
import { and, isAnyOf, not } from '../database/sql';
import { columnNamed, type Source } from '../database/tables';
import type { SectionTable } from './section-table';

/** A row's column, by its property. */
type ColumnOf = (name: string) => Expression<string | null>;

export const columnsIn =
  (row: Source): ColumnOf =>
  (name) =>
    columnNamed(row, name);

/** Of the rows of a home or a child that the caller reaches, some may still be kept from them.  */
export function beyondOwner({ section, ownerKey }: SectionTable, reach: Reach, column: ColumnOf) {
  return [
    section.ofCases && reach.cases !== 'all' && isAnyOf(column(ownerKey), reach.cases),
    section.namesChild &&
      reach.sealed.children.length > 0 &&
      not(namesSealedChild(reach, column(ownerKey), column(section.namesChild))),
  ].filter((one) => typeof one === 'object');
}

/** For a read of a whole section, across its homes or children. */
export function rowInReach(table: SectionTable, reach: Reach, column: ColumnOf) {
  const linkedHomes = Object.entries(table.section.fields).filter(
    ([, { kind }]) => kind === 'home',
  );
  return and(
    (table.owner.noun === 'home' ? homeInReach : childInReach)(reach, column(table.ownerKey)),
    ...linkedHomes.map(([name]) => homeInReach(reach, column(name))),
    ...beyondOwner(table, reach, column),
    table.inReach?.(reach, column),
  );
}
