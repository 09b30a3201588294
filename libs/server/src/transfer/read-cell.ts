import { emptyValue, fieldSchema, type Field, type Lookups } from '@hearth/contracts';
import { fold, fromList, type Reading } from '../sections/spelling';
import { unescapeCell } from './escaping';
import { readDate } from './read-date';

const YES = /^(yes|y|true|t|1|x)$/i;
const NO = /^(no|n|false|f|0)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;
const ROUNDED_ID = /^\d\.\d+E\+\d+$/i;

function readNumber(text: string): Reading {
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const digits = grouped ? text.replaceAll(',', '') : text.replace(/,(\d{1,2})$/, '.$1');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits)
    ? { value: Number(digits) }
    : { error: 'Enter a number, like 2 or 1.5' };
}

/** From the way that people and spreadsheets write a value to the way that the API takes it. */
function interpret(field: Field, text: string): Reading {
  if (SPREADSHEET_ERROR.test(text)) return { error: 'This is a spreadsheet error, not a value' };
  switch (field.kind) {
    case 'date':
      return readDate(text);
    case 'number':
      return readNumber(text);
    case 'boolean':
      return YES.test(text) || NO.test(text)
        ? { value: YES.test(text) }
        : { error: 'Enter yes or no' };
    case 'choice': {
      const spellings = [
        ...field.options.map((one) => [one, one]),
        ...Object.entries(field.synonyms ?? {}),
      ];
      return {
        value: spellings.find(([spelling = '']) => fold(spelling) === fold(text))?.[1] ?? text,
      };
    }
    default:
      return ROUNDED_ID.test(text)
        ? { error: 'A spreadsheet has rounded this long number. Format the column as text.' }
        : { value: text };
  }
}

/** Reads a column's cells. A `row` field yields the name as typed, for the importer to look up. */
export function cellReader(declared: Field, lookups: Lookups): (cell: string) => Reading {
  const field: Field = declared.kind === 'row' ? { ...declared, kind: 'text' } : declared;
  const schema = fieldSchema(field);
  function read(cell: string): Reading {
    const text = unescapeCell(cell);
    const reading = text === null ? { value: emptyValue(field) } : interpret(field, text);
    if ('error' in reading) return reading;
    const { data, error } = schema.safeParse(reading.value);
    return error ? { error: error.issues[0]?.message ?? '' } : fromList(field, data, lookups);
  }
  // Most columns repeat a few values, and dates are slow to parse.
  const seen = new Map<string, Reading>();
  return (cell) => {
    const reading = seen.get(cell) ?? read(cell);
    if (seen.size < 50_000) seen.set(cell, reading);
    return reading;
  };
}
