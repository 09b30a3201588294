import type { FieldError } from '../common/problem';
import type { Fields, Values } from './fields';

/** The rules that need more than one value: the order of two fields, and dates not yet reached. */
export function ruleErrors(fields: Fields, values: Values, today: string): FieldError[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const value = values[name] ?? null;
    if (value === null) return [];
    if (field.kind === 'date' && field.past && value > today) {
      return [{ field: name, message: 'Enter a date that is not in the future' }];
    }
    const floor = values[field.notBefore ?? ''] ?? null;
    if (floor !== null && value < floor) {
      const other = fields[field.notBefore ?? '']?.label.toLowerCase();
      const relation = field.kind === 'date' ? 'before' : 'less than';
      return [{ field: name, message: `This cannot be ${relation} the ${other}` }];
    }
    return [];
  });
}
