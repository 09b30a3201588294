import { cleanText, type Field } from '@hearth/contracts';

/** What an import takes for an empty cell, even where any text would do. */
const NONE = /^(null|\(null\)|\(blank\)|\\N|n\/a|n\.a\.?|[-–—]+)$/i;
/** These are names and words too, so they are empty only where text would be wrong. */
const NO_VALUE = /^(na|nan|none|not applicable|\$\s*-+|-\s*\$)$/i;
/** The first and last days of spreadsheets and databases. */
const NO_DATE =
  /^(1900-01-0[01]|0?1\/0?[01]\/1900|1899-12-3[01]|12\/3[01]\/1899|(1753|0001)-01-01|0?1\/0?1\/(1753|0001)|0000-00-00|00?\/00?\/0000|9999-12-31|12\/31\/9999|19000101|99991231|00000000)([T ].*)?$/;

const RUNNABLE = /^[=+\-@\t\r]/;
const PLAIN_NUMBER = /^-\d+(\.\d+)?$/;

export const SPREADSHEET_ERROR =
  /^(#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|#+)|Err:5\d\d)$/;
export const ROUNDED_ID = /^\d([.,]\d+)?E\+\d+$/i;

/** A number as other countries group it. It may as well be an id that is written so. */
export const GROUPED_ID = /^[1-9]\d{0,2}(\s\d{3})+$|^[1-9]\d{1,2}(\.\d{3})+$/;
/** What a spreadsheet makes of a typed 1/2. */
export const ACCIDENTAL_DATE = /^\d{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

/** Stands in a workbook's cell whose formula was saved without its result. */
export const UNSAVED_FORMULA = '#FORMULA';

/** The number format of a workbook's cell whose text is meant as it stands, though it reads "N/A". */
export const LITERAL_FORMAT = '""@';

export const meansNone = (text: string, { kind }: Field) =>
  NONE.test(text) ||
  (kind !== 'text' && NO_VALUE.test(text)) ||
  (kind === 'date' && NO_DATE.test(text));

/** Text that a spreadsheet would run, or that an import would take for something else. */
export const isMistakable = (text: string) =>
  text.startsWith("'") ||
  text === UNSAVED_FORMULA ||
  [RUNNABLE, NONE, NO_DATE, SPREADSHEET_ERROR, ROUNDED_ID, GROUPED_ID, ACCIDENTAL_DATE].some(
    (form) => form.test(text),
  );

/** A leading apostrophe keeps such text as text. Numbers stay numbers. */
export function escapeCell(text: string): string {
  return isMistakable(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/**
 * The text that a cell stands for, and whether it was escaped. `="0041"` and `'0041` are how people
 * keep an id as text, but `isProse` may begin with an apostrophe of its own.
 */
export function unescapeCell(cell: string, isProse = true): { text: string; literal: boolean } {
  const text = cleanText(cell).trim();
  if (text.startsWith("'") && isMistakable(text.slice(1)))
    return { text: text.slice(1), literal: true };
  const bare = text.replace(/^="([^"]*)"$/, '$1');
  return { text: (isProse ? bare : bare.replace(/^'([^']*)'?$/, '$1')).trim(), literal: false };
}
