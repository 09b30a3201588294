/** The words of a typed name, without case or accents. "Grace's" stays one word, and is not "Grace". */
export const wordsOfName = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/\p{L}+/gu) ?? [];

/** One word of it will do for a signature, since people sign with a short or a fuller name. */
export const isNameOf = (typed: string, name: string) =>
  wordsOfName(typed).some((word) => wordsOfName(name).includes(word));
