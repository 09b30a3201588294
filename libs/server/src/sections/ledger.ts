import type { Values } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { Changes } from './changes';
import type { StoredRow } from './stored-row';

export interface PlannedRow {
  line: number;
  /** The row as it will be stored. */
  row: StoredRow;
  /** Absent for a new row. */
  changes?: Changes;
}

/** What a person should know of a line before they import it. */
export interface Remark {
  line: number;
  text: string;
}

/**
 * A table of amounts. Its record ids hold across all owners, so a row can move. Without an id, rows
 * of different amounts are different rows, and a row that a file has twice is two.
 */
export interface Ledger {
  /** The field that holds the amount. */
  amount: string;
  /** What a file's values make of a stored row. */
  amend(stored: StoredRow, values: Values): Values;
  /** Whether a row's amount is part of any sum. */
  counts(row: Values): boolean;
  /** Rows for which this is the same come to `remarks` in one batch. */
  together(row: StoredRow): string;
  /** On a batch. The whole file is in the table `planned_rows`, by `id` and `owner`, with each `record`. */
  remarks(db: Db, rows: PlannedRow[]): Promise<Remark[]>;
}
