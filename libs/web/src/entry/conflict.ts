import type { Field, Fields } from '@hearth/contracts';
import { labelOf } from './labels';
import { edits, toValues, type Typed } from './typed';

/** A field that holds one thing here and another elsewhere, each as its control would. */
export interface Difference {
  name: string;
  label: string;
  field: Field;
  theirs: unknown;
  mine: unknown;
}

/** Between two versions of a form that began from the same one. */
export interface Conflict {
  /** What both changed, each in their own way. */
  clashes: Difference[];
  /** What only they changed. */
  news: Difference[];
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
  const differences = Object.entries(fields)
    .filter(([name]) => changed.includes(name))
    .map(([name, field]) => ({
      name,
      field,
      label: labelOf(field),
      theirs: theirs[name],
      mine: mine[name],
    }));
  return {
    clashes: differences.filter(({ name }) => edited.includes(name)),
    news: differences.filter(({ name }) => !edited.includes(name)),
  };
}
