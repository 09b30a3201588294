import type { DeskName, Fields, Section, ValuesOf } from '@hearth/contracts';
import { rowsOf, type Table } from '../database/tables';
import { tableName } from './table-name';

type NamesOf<Declared extends Fields, Kind> = Exclude<
  { [Name in keyof Declared & string]: Declared[Name] extends Kind ? Name : never }[keyof Declared &
    string],
  'endDate'
>;

type Listed = { kind: 'lookup' } | { suggestions: string };

/** A section's table. An entry of a list is held by its id, and own words beside it where the list only suggests. */
export type Stored<Declared extends Fields> = Omit<
  ValuesOf<Declared>,
  'endDate' | NamesOf<Declared, { kind: 'lookup' }>
> &
  Record<`${NamesOf<Declared, Listed>}Id`, string | null> & {
    id: string;
    version: number;
    endDate: string | null;
  };

/** The columns that any section's table has, for code that serves them all. The homes' and children's own lack `externalId`. */
export type AnyRows = Table<{
  id: string;
  version: number;
  endDate: string | null;
  externalId: string | null;
}>;

export const anyRowsOf = (section: Pick<Section, 'service' | 'name'>) =>
  rowsOf({ name: tableName(section) }) as AnyRows;

/** A service's way to the tables of its own sections. `More` are their further columns, such as their owner's id. */
export const sectionRowsOf =
  <More>(service: DeskName) =>
  <Declared extends Fields>(section: Section<Declared>) => {
    if (section.service !== service)
      throw new Error(`${service} reads ${section.name} through a view`);
    return rowsOf<Stored<Declared> & More>({ name: tableName(section) });
  };
