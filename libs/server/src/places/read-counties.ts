import { phrased, states, type FieldError, type Fields, type Values } from '@hearth/contracts';
import { findCounty } from './places';

/** A county's name as the list has it, given with or without its state. */
function listed(typed: string, state: unknown): string | undefined {
  for (const one of state ? [String(state)] : states) {
    const name = (findCounty(typed, one) ?? findCounty(typed))?.name;
    if (name?.endsWith(`, ${one}`)) return name.slice(0, -`, ${one}`.length);
  }
  return undefined;
}

/**
 * Spells each entered county as the list does, and refuses one that is not in the row's state.
 * A county that was stored before, and is on no list, stays until someone changes it.
 */
export function readCounties(fields: Fields, entered: Values, stored: Values = {}) {
  const values = { ...entered };
  const errors: FieldError[] = [];
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind !== 'text' || !field.countyIn) continue;
    const { [name]: typed, [field.countyIn]: state } = { ...stored, ...entered };
    if (typeof typed !== 'string') continue;
    const storedState = stored[field.countyIn];
    if (typed === stored[name] && (state === storedState || !listed(typed, storedState))) continue;
    const county = listed(typed, state);
    if (county) values[name] = county;
    else {
      errors.push({
        field: name,
        ...phrased('"{{typed}}" is not a county of {{state}}. Choose one from the list', {
          typed,
          state: String(state ?? states.join(', ')),
        }),
      });
    }
  }
  return { values, errors };
}
