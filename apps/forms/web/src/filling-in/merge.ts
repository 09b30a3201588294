import type { Field, Fields } from '@hearth/contracts';
import type { Clash } from '@hearth/web';
import { ROW_ID, type Typed } from '@hearth/web/forms';

interface Three<Value> {
  was: Value;
  ours: Value;
  theirs: Value;
}

const inOrder = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
    : value;

export const same = (a: unknown, b: unknown) =>
  JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

const isBlank = (value: unknown) => !value || same(value, []);
const has = (list: unknown[], item: unknown) => list.some((one) => same(one, item));
const saysTheSame = (a: Typed, b: Typed) => same({ ...a, [ROW_ID]: '' }, { ...b, [ROW_ID]: '' });
const twinIn = (rows: Typed[], row: Typed) => rows.find((one) => one[ROW_ID] === row[ROW_ID]);

/** What either device added, less what either took away. */
const mergeLists = ({ was, ours, theirs }: Three<unknown[]>) => [
  ...ours.filter((item) => has(theirs, item) || !has(was, item)),
  ...theirs.filter((item) => !has(ours, item) && !has(was, item)),
];

/** A row that one device removed goes, unless the other changed it. One that both added is one. */
function mergeRows(
  fields: Fields,
  { was, ours, theirs }: Three<Typed[]>,
  path: string[],
  clashes: Clash[],
) {
  const isTouched = (row: Typed) => !same(row, twinIn(was, row));
  const addedHere = ours.filter((row) => !twinIn(was, row) && !twinIn(theirs, row));
  const kept = ours.flatMap((row): Typed[] => {
    const other = twinIn(theirs, row);
    if (!other) return isTouched(row) ? [row] : [];
    const three = { was: twinIn(was, row) ?? {}, ours: row, theirs: other };
    return [mergeFields(fields, three, [...path, String(row[ROW_ID])], clashes)];
  });
  const added = theirs.filter((row) => !twinIn(ours, row) && isTouched(row));
  // It takes the id that is already saved, which the other device goes on with.
  const sameAs = (row: Typed) =>
    (addedHere.includes(row) && added.find((one) => saysTheSame(one, row))) || row;
  return [...new Set([...kept.map(sameAs), ...added])];
}

function mergeValue(
  field: Field,
  three: Three<unknown>,
  path: string[],
  clashes: Clash[],
): unknown {
  const { was, ours, theirs } = three;
  if (theirs === undefined || same(theirs, was) || same(theirs, ours)) return ours;
  if (same(ours, was) || ours === undefined) return theirs;
  const lists = { ...three, was: was ?? [] };
  if (field.kind === 'rows') return mergeRows(field.fields, lists as Three<Typed[]>, path, clashes);
  if (Array.isArray(ours) && field.kind !== 'file') return mergeLists(lists as Three<unknown[]>);
  if (isBlank(ours) || isBlank(theirs)) return isBlank(ours) ? theirs : ours;
  if (field.kind === 'text' && field.multiline) {
    const texts = [String(theirs), String(ours)];
    return texts.find((text) => texts.every((part) => text.includes(part))) ?? texts.join('\n\n');
  }
  clashes.push({ path, theirs });
  return ours;
}

function mergeFields(
  fields: Fields,
  { was, ours, theirs }: Three<Typed>,
  path: string[],
  clashes: Clash[],
): Typed {
  const merged = { ...ours };
  for (const [name, field] of Object.entries(fields)) {
    const three = { was: was[name], ours: ours[name], theirs: theirs[name] };
    merged[name] = mergeValue(field, three, [...path, name], clashes);
  }
  return merged;
}

/**
 * Joins what two devices made of one draft. Where both changed a narrative or a list, both are kept.
 * Where both changed a single value, this device's stands until its person has chosen.
 */
export function mergeDrafts(fields: Fields, was: Typed, ours: Typed, theirs: Typed) {
  const clashes: Clash[] = [];
  return { merged: mergeFields(fields, { was, ours, theirs }, [], clashes), clashes };
}
