/** A file system takes 255 bytes, and a browser may add to a name. */
const MAX_BYTES = 200;

/** A name that every system can save. */
export function fileName(stem: string, extension: string): string {
  const plain = stem.replace(/[\p{C}\\/]/gu, '');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_BYTES));
  return `${plain.slice(0, read).trim() || 'file'}.${extension}`;
}
