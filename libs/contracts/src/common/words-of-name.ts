/** The words of a typed name, without case or accents. "Grace's" stays one word, and is not "Grace". */
export const wordsOfName = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/\p{L}+/gu) ?? [];
