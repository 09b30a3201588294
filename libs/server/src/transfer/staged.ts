// The temporary tables of an import.
import type { Value, View } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { select } from '../database/select';
import { exists, is } from '../database/sql';
import { rowsOf, type Table } from '../database/tables';
import type { Changes } from '../sections/changes';
import type { StoredRow } from '../sections/stored-row';
import type { ResolvedRecord } from './resolve-links';

/** What a line and a stored row are matched by. */
export interface Handles {
  owner: Value;
  external: string | null;
  key: string;
}

export const HANDLES = 'owner uuid, external text COLLATE "C", key text COLLATE "C"';

/** The file's sound lines. */
export const fileLines: View<Handles & { line: number; record: ResolvedRecord }> = {
  name: 'file_lines',
};

/** The rows that a line's key may fit. */
export const storedRows: View<Handles & { id: string; former: string | null }> = {
  name: 'stored_rows',
};

/** For each line with a record id: the row that has it, and the first line that names the same. */
export const namedRows: View<{ line: number; id: string | null; several: boolean; first: number }> =
  { name: 'named_rows' };

interface Planned {
  line: number;
  id: string;
  version: number;
  owner: Value;
  together: string | null;
  writes: boolean;
  /** An undo has just taken it away. It reads as it did when it was added. */
  removed: boolean;
  record: StoredRow;
  changes: Changes | null;
}

/** Each row as an import, or the undoing of one, would leave it. */
export const plannedRows: View<Planned> = { name: 'planned_rows' };

export const isPlanned = (id: Expression<string>) => {
  const planned = rowsOf(plannedRows);
  return exists(select().from(planned).where(is(planned.id, id)));
};

/** A planned row gives one of these fields another value or, with `orNew`, is added. */
export const changesAny = (planned: Table<Planned>, fields: string[], orNew = false) =>
  sql<boolean>`coalesce(${planned.changes}::jsonb ?| ${fields}::text[], ${sql.lit(orNew)})`;

/** A field of a planned row, as text. */
export const plannedValue = ({ record }: Table<Planned>, field: string) =>
  sql<string | null>`(${record} ->> ${sql.lit(field)})`;

/** The same before the import. For a new row, it is the planned value. */
export const valueBefore = (planned: Table<Planned>, field: string) =>
  sql<string | null>`(CASE WHEN ${changesAny(planned, [field])}
    THEN ${planned.changes} -> ${sql.lit(field)} ->> 'from' ELSE ${plannedValue(planned, field)} END)`;

export const plannedLines = () => rowsOf(plannedRows);
export type PlannedLines = Table<Planned>;
