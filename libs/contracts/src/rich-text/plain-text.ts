/** Characters of markup. With the worst of text it still fits in a request. */
export const MAX_RICH_TEXT = 200_000;

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

/** The words of rich text as the editor or the sanitizer writes it, with a line for each block. */
export const plainText = (html: string) =>
  html
    .replace(/<\/(p|h\d|li|blockquote|td|th)>|<(br|ul|ol)\b[^<>]*>/g, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name: string) => entities[name] ?? '')
    .replace(/\n+/g, '\n')
    .trim();
