const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
/** Control codes, halves of a character, and invisible marks. The joiners stay: some scripts and emoji need them. */
const INVISIBLE = /(?![\n\t])\p{Cc}|[\p{Cs}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;

/** Text without what a paste brings along unseen, so that spellings that look the same are the same. */
export const cleanText = (text: string) =>
  text
    .replace(LINE_BREAK, '\n')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize();
