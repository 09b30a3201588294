import type { FieldError, Fields, Values } from '@hearth/contracts';
import { set, type Resolver } from 'react-hook-form';
import { checkTyped, type Typed } from './typed';

export const resolverFor =
  (fields: Fields, today: string, check?: (values: Values) => FieldError[]): Resolver<Typed> =>
  (typed, _context, { fields: controls }) => {
    // A date or time that is half typed reads as empty, and would be saved as none.
    const unfinished = Object.values(controls)
      // A row that has just been removed leaves an empty place.
      .filter(
        (control) => control?.ref && 'validity' in control.ref && control.ref.validity.badInput,
      )
      .map(({ name, ref }) => ({
        field: name,
        message: ref.type === 'time' ? 'Enter a time, like 3:30 PM' : 'Enter a real date',
      }));
    const checked = checkTyped(fields, typed, today);
    const found = [...unfinished, ...checked.errors];
    if (found.length === 0) found.push(...(check?.(checked.values) ?? []));
    if (found.length === 0) return { values: typed, errors: {} };
    const errors = {};
    // In reverse, so that a field's first error is the one that stays.
    for (const { field, ...words } of found.toReversed())
      set(errors, field, { type: 'value', ...words });
    return { values: {}, errors };
  };
