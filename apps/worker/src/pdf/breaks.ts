import { LineBreaker } from 'linebreak';

/** Takes no room. A line may end after it. */
export const BREAK = '\u200B';

/** Longer than any real word, and as long as a SHA-256. */
const LONGEST_WORD = 64;
/** Scripts that put no space between words. In pieces, since the segmenter slows down on a long text. */
const UNSPACED = /[\p{sc=Myanmar}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]{1,500}/gu;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Left to cut an endless word itself, pdfmake measures all of it for each line. */
function cutEndlessWords(text: string): string {
  const breaker = new LineBreaker(text);
  let [cut, copied, start] = ['', 0, 0];
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const word = text.slice(start, next.position);
    if (word.trimEnd().length > LONGEST_WORD) {
      cut += text.slice(copied, start) + word.replace(/.{8}\p{M}{0,8}(?=.)/gu, `$&${BREAK}`);
      copied = next.position;
    }
    start = next.position;
  }
  return cut + text.slice(copied);
}

/** Marks where lines may end, beyond the places that pdfmake knows. */
export const withBreaks = (text: string) =>
  cutEndlessWords(
    text
      .replace(/ {65,}/g, ' '.repeat(LONGEST_WORD))
      .replace(UNSPACED, (run) => Array.from(words.segment(run), (one) => one.segment).join(BREAK)),
  );
