import type { Font } from 'fontkit';
import { prototypeOf } from './pdfmake-parts';

/** `_tables` is where fontkit keeps what it has decoded of a font's file. */
type Opened = Font & { _tables: object };

/**
 * Decoding a font's tables takes longer than drawing a page, so documents share them. Each keeps a font of
 * its own, whose glyphs remember the text that they first stood for.
 */
export function shareFontTables(): void {
  const decoded = new Map<string, object>();
  const documents = prototypeOf<{ font(...source: unknown[]): { _font?: { font: Opened } } }>(
    'PDFDocument',
  );
  const { font: open } = documents;
  documents.font = function (file, ...rest) {
    const document = open.call(this, file, ...rest);
    const font = document._font?.font;
    if (font && typeof file === 'string') {
      font._tables = decoded.get(file) ?? font._tables;
      decoded.set(file, font._tables);
    }
    return document;
  };
}
