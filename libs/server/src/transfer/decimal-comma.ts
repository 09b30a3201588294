import type { FileColumn } from './file-table';
import { LISTED_ERRORS, type Survey } from './sheet';

const DECIMAL_COMMA = /\d,\d{1,2}\D*$/;
const EITHER_WAY = /^\D*[1-9]\d{0,2},\d{3}\D*$/;

/** In a file that writes 12,50 for a decimal, 38,855 may be one too, or thousands. */
export function decimalComma(columns: FileColumn[]): Survey {
  const numeric = columns.filter(({ field }) => field.kind === 'number' || field.kind === 'money');
  const doubtful: { line: number; column: string; text: string }[] = [];
  let proof: number | undefined;
  return {
    see({ number: line, cells }) {
      for (const { index, title: column } of numeric) {
        const text = cells[index] ?? '';
        if (DECIMAL_COMMA.test(text)) proof ??= line;
        if (doubtful.length < LISTED_ERRORS && EITHER_WAY.test(text))
          doubtful.push({ line, column, text });
      }
    },
    errors: () =>
      (proof ? doubtful : []).map(({ line, column, text }) => ({
        line,
        column,
        message: `"${text.trim()}": Line ${proof} has a decimal comma, so this may be a decimal or thousands. Write it with a point, or without the comma.`,
      })),
  };
}
