import type { Fields } from '@hearth/contracts';
import { edits, toValues, type Typed } from './typed';

/** Two versions of a form's contents that began from the same one. */
export interface Conflict {
  theirs: Typed;
  mine: Typed;
  /** The fields that both changed, each in their own way. */
  clashes: string[];
  /** The fields that only they changed. */
  news: string[];
}

/** Nothing, if they changed nothing but what I changed in the same way. */
export function conflictOf(
  fields: Fields,
  base: Typed,
  theirs: Typed,
  mine: Typed,
): Conflict | undefined {
  const differing = (one: Typed, other: Typed) =>
    Object.keys(edits(toValues(fields, one), toValues(fields, other)));
  const [apart, edited] = [differing(mine, theirs), differing(base, mine)];
  const changed = differing(base, theirs).filter((name) => apart.includes(name));
  if (changed.length === 0) return undefined;
  return {
    theirs,
    mine,
    clashes: changed.filter((name) => edited.includes(name)),
    news: changed.filter((name) => !edited.includes(name)),
  };
}
