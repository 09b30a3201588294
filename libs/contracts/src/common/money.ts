import { cleanText } from './clean-text';

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** Money is whole cents everywhere but in front of a person. */
export const formatCents = (cents: number) => dollars.format(cents / 100);

/** A number as people write it in the United States, also "$1,204.50" and the accountant's "(12.50)". */
export function readNumber(typed: string): number | undefined {
  const text = cleanText(typed)
    .trim()
    .replace(/^\$?\s*\((.*)\)$/, '-$1')
    .replace('−', '-')
    .replace(/^([+-]?)\s*\$\s*/, '$1');
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  // Some keypads and spreadsheets have a comma where the decimal point is.
  const digits = grouped ? text.replaceAll(',', '') : text.replace(/,(\d{1,2})$/, '.$1');
  return /^[+-]?(\d+\.?\d*|\.\d+)(E[+-]\d\d)?$/i.test(digits) ? Number(digits) : undefined;
}

/** Dollars as typed, in cents. Nothing, if it is no amount or has a part of a cent. */
export function readCents(typed: string): number | undefined {
  const amount = readNumber(typed);
  return amount !== undefined && Number(amount.toFixed(2)) === amount
    ? Math.round(amount * 100)
    : undefined;
}
