import {
  emptyValue,
  lookupTitles,
  fieldSchema,
  readCents,
  readNumber,
  type Value,
  type Field,
  type Lookups,
} from '@hearth/contracts';
import { fromList } from '../sections/list-values';
import { fold, type Reading } from '../sections/spelling';
import {
  ACCIDENTAL_DATE,
  GROUPED_ID,
  meansNone,
  ROUNDED_ID,
  SPREADSHEET_ERROR,
  unescapeCell,
  UNSAVED_FORMULA,
} from './escaping';
import { readDate, readTime, readTimes } from './read-date';

const YES = /^(yes|y|true|t|1|x)$/i;
const NO = /^(no|n|false|f|0)$/i;
const FORMATTED_ID = /^(\d{1,3}(,\d{3})+|\d+)(\.0+)?$/;

/** Accounting systems print a negative amount as 12.50-. */
const signFirst = (text: string) => (text.endsWith('-') ? `-${text.slice(0, -1)}` : text);

const orElse = (value: Value | undefined, error: string): Reading =>
  value === undefined ? { error } : { value };

function readId(text: string): Reading {
  if (GROUPED_ID.test(text))
    return { error: 'Leave out the separators or, if they belong to it, put an apostrophe first.' };
  return { value: FORMATTED_ID.test(text) ? text.replace(/,|\.0+$/g, '') : text };
}

/** From the way that people and spreadsheets write a value to the way that the API takes it. */
function interpret(field: Field, text: string): Reading {
  if (text === UNSAVED_FORMULA) {
    return { error: 'This formula has no saved result. Open the file and save it again.' };
  }
  if (SPREADSHEET_ERROR.test(text)) return { error: 'This is a spreadsheet error, not a value' };
  switch (field.kind) {
    case 'date':
      return readDate(text);
    case 'number':
      return orElse(readNumber(signFirst(text)), 'Enter a number, like 2 or 1.5');
    case 'money':
      return orElse(readCents(signFirst(text)), 'Enter an amount like 1,204.50');
    case 'time':
      return readTime(text);
    case 'times':
      return readTimes(text);
    case 'boolean':
      return YES.test(text) || NO.test(text)
        ? { value: YES.test(text) }
        : { error: 'Enter yes or no' };
    case 'choice': {
      const spellings = [
        ...field.options.map((one) => [one, one]),
        ...Object.entries(field.synonyms ?? {}),
        ...Object.entries(field.labels ?? {}).map(([option, label]) => [label, option]),
      ];
      return {
        value: spellings.find(([spelling = '']) => fold(spelling) === fold(text))?.[1] ?? text,
      };
    }
    default:
      if (ROUNDED_ID.test(text))
        return { error: 'A spreadsheet has rounded this long number. Format the column as text.' };
      if (ACCIDENTAL_DATE.test(text))
        return {
          error:
            'A spreadsheet has made this a date. Format the column as text, and type it again.',
        };
      return field.kind === 'text' && field.isId ? readId(text.normalize('NFKC')) : { value: text };
  }
}

/**
 * Reads a column's cells. A link yields its name or number as typed, for the importer to look up.
 * `inKey` says that the column tells rows apart.
 */
export function cellReader(
  declared: Field,
  lookups: Lookups,
  inKey = false,
): (cell: string) => Reading {
  const field: Field =
    declared.kind === 'row' || declared.kind === 'home' || declared.kind === 'ids'
      ? { ...declared, kind: 'text', isId: declared.kind === 'home' }
      : declared;
  const schema = fieldSchema(field);
  const isProse = field.kind === 'text' && !field.isId;
  // There "N/A" is all that a row has to be known by.
  const keepsWords = isProse && declared.kind === 'text' && (field.required || inKey);
  function check(reading: Reading): Reading {
    if ('error' in reading) return reading;
    const { data, error } = schema.safeParse(reading.value);
    if (error) return { error: error.issues[0]?.message ?? '' };
    const listed = fromList(field, data, lookups);
    if (field.kind !== 'lookup' || 'value' in listed) return listed;
    return {
      error: `${listed.error}. An Admin can add to these under Settings, Lists, ${lookupTitles[field.list]}.`,
    };
  }
  function read(cell: string): Reading {
    const { text, literal } = unescapeCell(cell, isProse);
    const empty = () => check({ value: emptyValue(field) });
    if (literal) return check(field.kind === 'text' ? { value: text } : interpret(field, text));
    if (/^(null)?$/i.test(text)) return empty();
    if (!keepsWords && meansNone(text, field)) {
      // One of the agency's lists may well have an entry "None".
      const entry =
        field.kind === 'lookup' || field.kind === 'choice'
          ? check(interpret(field, text))
          : undefined;
      const reading = entry && 'value' in entry ? entry : empty();
      return 'error' in reading ? { error: `This counts as empty. ${reading.error}` } : reading;
    }
    return check(interpret(field, text));
  }
  // Most columns repeat a few values, and dates are slow to parse.
  const seen = new Map<string, Reading>();
  return (cell) => {
    const reading = seen.get(cell) ?? read(cell);
    if (seen.size < 20_000 && cell.length < 60) seen.set(cell, reading);
    return reading;
  };
}
