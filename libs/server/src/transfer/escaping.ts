import { cleanText } from '@hearth/contracts';

/** Text that a spreadsheet would run, or that an import would take for an empty cell. */
const MISTAKABLE = /^'*([=+\-@\t\r]|null$)/i;
const PLAIN_NUMBER = /^-\d+(\.\d+)?$/;

/** A leading apostrophe keeps such text as text. Numbers stay numbers. */
export function escapeCell(text: string): string {
  return MISTAKABLE.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** The text that a cell stands for, or null if it is empty. */
export function unescapeCell(cell: string): string | null {
  const text = cleanText(cell).trim();
  if (/^(null)?$/i.test(text)) return null;
  return text.startsWith("'") && MISTAKABLE.test(text) ? text.slice(1) : text;
}
