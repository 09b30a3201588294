import { CFB, utils, write } from '@e965/xlsx';

/** A workbook from its sheets by name: rows of cells, or `{ rows, hidden, ...what SheetJS keeps on a sheet }`. */
export function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new();
  for (const [name, given] of Object.entries(sheets)) {
    const { rows, hidden, ...layout } = Array.isArray(given) ? { rows: given } : given;
    utils.book_append_sheet(book, { ...utils.aoa_to_sheet(rows), ...layout }, name);
    utils.book_set_sheet_visibility(book, name, hidden ? 1 : 0);
  }
  return write(book, { type: 'buffer', bookType, compression: true, cellStyles: true });
}

/** A zipped workbook with some of its parts edited, to match what other programs write. */
export function edited(bytes, edits) {
  const zip = CFB.read(bytes, { type: 'buffer' });
  for (const [path, edit] of Object.entries(edits)) {
    const before = String(Buffer.from(CFB.find(zip, `/${path}`).content));
    const after = edit(before);
    if (after === before) throw new Error(`The edit of ${path} changed nothing`);
    CFB.utils.cfb_add(zip, `/${path}`, Buffer.from(after));
  }
  return Buffer.from(CFB.write(zip, { type: 'buffer', fileType: 'zip', compression: true }));
}
