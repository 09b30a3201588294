import type { Values } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { StoredRow } from '../sections/section-table';
import { groupBy, keyText, SEVERAL_FIT, sameAsLine, type Match } from './match-rows';
import type { PlannedRow } from './plan-import';
import type { ResolvedRecord } from './resolve-links';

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
  /** The most pressing first. `present` names the properties that the file has columns for. */
  remarks(db: Db, rows: PlannedRow[], present: string[]): Promise<Remark[]>;
}

interface Matching {
  stored: StoredRow[];
  records: ResolvedRecord[];
  ownerKey: string;
  /** The fields of the key, and all the fields, that the file has. */
  key: string[];
  given: string[];
}

type Matches = Map<ResolvedRecord, Match>;

const textOf = (row: Values, names: string[]) =>
  JSON.stringify(names.map((name) => keyText(row[name]).replace(/\.$/, '')));

function matchByIds({ stored, records, ownerKey }: Matching, matches: Matches): void {
  const withId = records.filter(({ values }) => values['externalId']);
  const named = stored.flatMap((row) =>
    [row.id, row['externalId']].flatMap((id) => (id ? { id: keyText(id), row } : [])),
  );
  const anywhere = groupBy(named, ({ id }) => id);
  const owned = new Map(named.map(({ id, row }) => [`${row[ownerKey]}/${id}`, row]));
  // Two owners may hold rows with one id, from when ids were each owner's own. Those stay.
  const own = ({ values }: ResolvedRecord) =>
    owned.get(`${values[ownerKey]}/${keyText(values['externalId'])}`);
  const lineOf = new Map<StoredRow | string, number>();

  for (const record of [...withId.filter(own), ...withId.filter((one) => !own(one))]) {
    const id = keyText(record.values['externalId']);
    const [first, second] = anywhere.get(id) ?? [];
    const row = own(record) ?? first?.row;
    const earlier = lineOf.get(row ?? id);
    if (earlier) matches.set(record, { conflict: sameAsLine(earlier) });
    else if (second && !own(record))
      matches.set(record, { conflict: 'Several homes have a row with this recordId.' });
    else if (row) matches.set(record, { stored: row });
    lineOf.set(row ?? id, earlier ?? record.line);
  }
}

/** Gives each record that is left one stored row that is left, and is alike in `names`. */
function matchAlike(matching: Matching, names: string[], matches: Matches, oneOfMany = true): void {
  const { stored, records, ownerKey } = matching;
  const taken = new Set([...matches.values()].map((match) => 'stored' in match && match.stored));
  const alike = (rows: StoredRow[]) => groupBy(rows, (row) => textOf(row, [ownerKey, ...names]));
  const free = stored.filter((row) => !taken.has(row));
  const plain = alike(free.filter((row) => !row['externalId']));
  const numbered = alike(free.filter((row) => row['externalId']));

  for (const record of records.filter((one) => !matches.has(one))) {
    const text = textOf(record.values, [ownerKey, ...names]);
    // A row with a new id may adopt a stored row, but never one that has another id.
    const groups = record.values['externalId'] ? [plain] : [plain, numbered];
    const fitting = groups.map((group) => group.get(text) ?? []);
    if (!oneOfMany && fitting.reduce((sum, rows) => sum + rows.length, 0) > 1) {
      matches.set(record, { conflict: SEVERAL_FIT });
      continue;
    }
    const row = fitting.find((rows) => rows.length > 0)?.pop();
    if (row) matches.set(record, { stored: row });
  }
}

/** Pairs each record with the stored row that it stands for, if there is one. */
export function ledgerMatcher({ amount }: Ledger, matching: Matching) {
  const { key, given } = matching;
  const matches: Matches = new Map();
  matchByIds(matching, matches);
  if (given.includes(amount)) {
    // Exact twins pair off first, so that the order of a file's lines changes nothing.
    matchAlike(matching, given, matches);
    matchAlike(matching, [...key, amount], matches);
  } else {
    matchAlike(matching, key, matches, false);
  }
  return (record: ResolvedRecord): Match => matches.get(record) ?? {};
}
