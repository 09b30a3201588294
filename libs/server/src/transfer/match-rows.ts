import type { Section, Value, Values } from '@hearth/contracts';
import type { StoredRow } from '../sections/stored-row';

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

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export interface Incoming {
  line: number;
  /** With its owner's id and, if the file gave one, its `externalId`. */
  values: Values;
}

/** A line without one is a new row. */
export type Match =
  | { stored: StoredRow }
  /** A row with the line's key that is about someone else. Unless `alone`, there are more such rows or lines. */
  | { namesake: StoredRow; alone: boolean }
  | { conflict: string };

export const SEVERAL_FIT =
  'Several stored rows fit this one. Export the section and use its recordId.';

function sameAsLine({ section, isRoot }: Matching, line: number): string {
  const apart = section.tellApart ?? [];
  const ways = isRoot
    ? 'a number of its own'
    : `a recordId of its own${apart.length > 0 ? `, or another ${apart.join(' or ')}` : ''}`;
  return `This is the same record as line ${line}. To keep both, give each ${ways}.`;
}

interface Matching {
  section: Section;
  isRoot: boolean;
  present: string[];
}

const differ = (one: string[], other: string[]) =>
  one.some((mark, index) => mark && other[index] && mark !== other[index]);

/** Pairs the lines that have one key with the stored rows that have it, and that no record id has claimed. */
export function matchRows(matching: Matching, incoming: Incoming[], stored: StoredRow[]) {
  const { section, present } = matching;
  const apart = (section.tellApart ?? []).filter((name) => present.includes(name));
  const marked = (values: Values) => ({
    marks: apart.map((name) => keyText(values[name])),
    hasId: Boolean(values['externalId']),
  });
  const lines = incoming.map(({ line, values }) => ({ line, ...marked(values) }));
  const rows = stored.map((row) => ({ row, takenBy: 0, ...marked(row) }));
  type Line = (typeof lines)[number];
  type Row = (typeof rows)[number];
  const matches = new Map<number, Match>();
  const left = () => lines.filter(({ line }) => !matches.has(line));
  // A line with a new id may adopt a stored row, but never one that has another id.
  const openTo = (line: Line) => rows.filter((row) => !line.hasId || !(row.hasId || row.takenBy));

  function pair({ line }: Line, fitting: Row[]): void {
    const [row, another] = fitting;
    if (!row) return;
    if (another) matches.set(line, { conflict: SEVERAL_FIT });
    else if (row.takenBy) matches.set(line, { conflict: sameAsLine(matching, row.takenBy) });
    else matches.set(line, { stored: row.row });
    if (!another) row.takenBy ||= line;
  }

  const distinct: Line[] = [];
  for (const line of lines.filter(({ hasId }) => !hasId)) {
    const twin = distinct.find(({ marks }) => !differ(marks, line.marks));
    if (twin) matches.set(line.line, { conflict: sameAsLine(matching, twin.line) });
    else distinct.push(line);
  }
  // The closest pair off first, so that the order of a file's lines changes nothing.
  for (const line of left()) {
    const same = ({ marks }: Row) => marks.every((mark, index) => mark === line.marks[index]);
    pair(line, openTo(line).filter(same));
  }
  for (const line of left()) {
    const compatible = ({ marks }: Row) => !differ(marks, line.marks);
    pair(line, openTo(line).filter(compatible));
  }

  // What is left has the key, and differs in what tells rows apart: another person, another dose, or news.
  const rest = section.dosesOf ? [] : left();
  for (const line of rest) {
    const others = openTo(line).filter(({ takenBy }) => !takenBy);
    const [namesake] = others;
    if (!namesake) continue;
    if (section.who)
      matches.set(line.line, {
        namesake: namesake.row,
        alone: rest.length === 1 && others.length === 1,
      });
    else if (rest.length > 1) matches.set(line.line, { conflict: SEVERAL_FIT });
    else pair(line, others);
  }
  return matches;
}
