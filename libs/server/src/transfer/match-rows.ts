import type { Value } from '@hearth/contracts';
import type { StoredRow } from '../sections/section-table';

/** Tells ids and names apart without their letter case, accents, extra spaces or leading zeros. */
export function keyText(value: Value | undefined): string {
  return String(value ?? '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/^0+(?=.)/, '')
    .toLowerCase();
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

type Keyed = Readonly<Record<string, Value | undefined>>;
interface Incoming {
  line: number;
  /** With its owner's id and, if the file gave one, its `externalId`. */
  values: Keyed;
}
export type Match = { stored?: StoredRow } | { conflict: string };

export const SEVERAL_FIT =
  'Several stored rows fit this one. Export the section and use its recordId.';
export const sameAsLine = (line: number) => `This is the same record as line ${line}.`;

/**
 * Pairs each incoming row with the stored row that it stands for: by the agency's record id or
 * ours, and otherwise by the natural key, among the rows of its owner that no id has claimed.
 */
export function rowMatcher(
  stored: StoredRow[],
  incoming: Incoming[],
  ownerKey: string,
  key: readonly string[],
) {
  const idOf = (row: Keyed, id = row['externalId']) => `${row[ownerKey]}/${keyText(id)}`;
  const naturalKey = (row: Keyed) =>
    JSON.stringify([row[ownerKey], ...key.map((name) => keyText(row[name]))]);

  const byId = new Map(stored.map((row) => [idOf(row, row.id), row]));
  for (const row of stored) if (row['externalId']) byId.set(idOf(row), row);
  const withId = ({ values }: Incoming) =>
    values['externalId'] ? byId.get(idOf(values)) : undefined;
  const claimed = new Set(incoming.map(withId));
  const byKey = groupBy(
    stored.filter((row) => !claimed.has(row)),
    naturalKey,
  );
  const lineOf = new Map<string, number>();

  return (row: Incoming): Match => {
    const hasId = Boolean(row.values['externalId']);
    const identified = withId(row);
    // A row with a new id may adopt a stored row, but never one that has another id.
    const alike = (byKey.get(naturalKey(row.values)) ?? []).filter(
      (one) => !hasId || (!one['externalId'] && !lineOf.has(one.id)),
    );
    if (!identified && alike.length > 1) return { conflict: SEVERAL_FIT };
    const match = identified ?? alike[0];
    const identities = [match?.id, hasId ? idOf(row.values) : naturalKey(row.values)];
    const earlier = identities.map((identity) => lineOf.get(identity ?? '')).find(Boolean);
    if (earlier) return { conflict: sameAsLine(earlier) };
    for (const identity of identities) if (identity) lineOf.set(identity, row.line);
    return { stored: match };
  };
}
