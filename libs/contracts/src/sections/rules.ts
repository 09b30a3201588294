import { addDays } from '../common/calendar';
import type { FieldError } from '../common/problem';
import { asPhrased, phrased } from '../language/phrased';
import { isList, isShown, type Field, type Fields, type Values } from './fields';

function dateFault({ past, daysAhead, earliest }: Field<'date'>, date: string, today: string) {
  if (past && date > today) return 'Enter a date that is not in the future';
  if (daysAhead && addDays(date, -daysAhead) > today)
    return phrased('This is more than {{days}} days from now. Check the year', { days: daysAhead });
  if (earliest && date < earliest)
    return phrased('This is before {{earliest, day}}. Check the year', { earliest });
  return undefined;
}

function missingWords(field: Field) {
  if (field.kind === 'rows')
    return phrased('Add at least one {{noun, term}}', { noun: field.noun });
  if (field.kind === 'boolean') return 'Tick this to go on';
  if (isList(field)) return 'Choose at least one';
  return ['choice', 'lookup', 'file'].includes(field.kind) ? 'Choose one' : 'Fill this in';
}

/** What a schema cannot ask for: a tick, and an answer that is required while its field is shown. */
export function unanswered(fields: Fields, values: Values, path = ''): FieldError[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    if (!isShown(field, values)) return [];
    const given = [values[name] ?? []].flat();
    const needed = field.kind === 'boolean' ? field.mustTick : field.required && field.when;
    if (needed && given.every((one) => one === false))
      return [{ field: path + name, ...asPhrased(field.missing ?? missingWords(field)) }];
    if (field.kind !== 'rows') return [];
    return (given as Values[]).flatMap((row, index) =>
      unanswered(field.fields, row, `${path}${name}.${index}.`),
    );
  });
}

/** The rules that need more than one value: the order of two fields, and dates not yet reached. */
export function ruleErrors(fields: Fields, values: Values, today: string): FieldError[] {
  return Object.entries(fields).flatMap(([name, field]): FieldError[] => {
    const value = values[name] ?? null;
    if (value === null) return [];
    if (field.kind === 'rows') {
      return (value as Values[]).flatMap((row, index) =>
        ruleErrors(field.fields, row, today).map((error) => ({
          ...error,
          field: `${name}.${index}.${error.field}`,
        })),
      );
    }
    const fault = field.kind === 'date' && dateFault(field, String(value), today);
    if (fault) return [{ field: name, ...asPhrased(fault) }];
    if (field.kind === 'password' && field.repeats && value !== values[field.repeats]) {
      return [{ field: name, message: 'Passwords should be the same' }];
    }
    const floor = values[field.notBefore ?? ''] ?? null;
    if (floor !== null && value < floor) {
      const other = fields[field.notBefore ?? '']?.label ?? '';
      const words =
        field.kind === 'date' || field.kind === 'time'
          ? phrased('This cannot be before the {{other, lower}}', { other })
          : phrased('This cannot be less than the {{other, lower}}', { other });
      return [{ field: name, ...words }];
    }
    return [];
  });
}
