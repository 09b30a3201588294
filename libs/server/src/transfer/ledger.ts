import type { Values } from '@hearth/contracts';
import type { Ledger } from '../sections/ledger';
import type { StoredRow } from '../sections/stored-row';
import { groupBy, keyText, SEVERAL_FIT, type Incoming, type Match } from './match-rows';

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
