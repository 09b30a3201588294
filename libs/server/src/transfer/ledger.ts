import type { Values } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { StoredRow } from '../sections/section-table';
import type { Remark } from './findings';
import { groupBy, keyText, SEVERAL_FIT, type Incoming, type Match } from './match-rows';
import type { PlannedRow } from './plan-line';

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

export const ledgerText = (row: Values, names: string[]) =>
  JSON.stringify(names.map((name) => keyText(row[name]).replace(/\.$/, '')));

/** Gives each line that is left one stored row that is left, and is alike in `names`. */
function matchAlike(
  lines: Incoming[],
  free: Set<StoredRow>,
  names: string[],
  matches: Map<number, Match>,
  oneOfMany = true,
): void {
  const alike = (rows: StoredRow[]) => groupBy(rows, (row) => ledgerText(row, names));
  const plain = alike([...free].filter((row) => !row['externalId']));
  const numbered = alike([...free].filter((row) => row['externalId']));

  for (const { line, values } of lines.filter((one) => !matches.has(one.line))) {
    const text = ledgerText(values, names);
    // A row with a new id may adopt a stored row, but never one that has another id.
    const groups = values['externalId'] ? [plain] : [plain, numbered];
    const fitting = groups.map((group) => group.get(text) ?? []);
    if (!oneOfMany && fitting.reduce((sum, rows) => sum + rows.length, 0) > 1) {
      matches.set(line, { conflict: SEVERAL_FIT });
      continue;
    }
    const stored = fitting.find((rows) => rows.length > 0)?.pop();
    if (!stored) continue;
    matches.set(line, { stored });
    free.delete(stored);
  }
}

/** Pairs lines with stored rows that have their key and amount. `given` are the fields that the file has. */
export function matchLedgerRows(
  { amount }: Ledger,
  given: string[],
  lines: Incoming[],
  stored: StoredRow[],
) {
  const matches = new Map<number, Match>();
  const free = new Set(stored);
  if (free.size === 0) return matches;
  // Exact twins pair off first, so that the order of a file's lines changes nothing.
  if (given.includes(amount)) matchAlike(lines, free, given, matches);
  matchAlike(lines, free, [], matches, given.includes(amount));
  return matches;
}
