import { execFileSync } from 'node:child_process';

/** A PDF's text as poppler reads it, on one line. */
export const pdfText = (pdf) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' }).replace(
    /\s+/g,
    ' ',
  );

const poppler = (program, pdf, ...args) =>
  execFileSync(program, args, { input: pdf, encoding: 'utf8', maxBuffer: 2 ** 27 });

/** Page by page, each word with its edges in points. poppler gives an Arabic word from left to right. */
export const pdfWords = (pdf) =>
  poppler('pdftotext', pdf, '-bbox', '-', '-')
    .split('<page ')
    .slice(1)
    .map((page) =>
      Array.from(
        page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax=".+?">(.*?)</g),
        ([, left, top, right, text]) => ({ text, left: +left, top: +top, right: +right }),
      ),
    );

/** Each picture's page, its pixels, and its size on that page in inches. */
export const pdfImages = (pdf) =>
  poppler('pdfimages', pdf, '-list', '-')
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => {
      const cells = line.trim().split(/ +/).map(Number);
      const [page, , , width, height] = cells;
      return { page, width, height, inches: [width / cells[12], height / cells[13]] };
    });

/** What a screen reader follows, as poppler reads it: a line for each part and each piece of text. */
export const pdfStructure = (pdf) => poppler('pdfinfo', pdf, '-struct-text', '-');
