import { execFileSync } from 'node:child_process';

/** A PDF's text as poppler reads it, on one line. */
export const pdfText = (pdf) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' }).replace(
    /\s+/g,
    ' ',
  );
