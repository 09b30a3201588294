/** What someone typed, read in each way that it may be meant. */
export interface Typed {
  words: string;
  /** "m 2041" is M-2041. */
  reference?: { letters: string; number: number };
  /** Four or more of a phone number, without the country code 1 or an extension. */
  digits?: string;
}

/** What people put around a name, a reference or a phone number. */
const AROUND =
  /(?<=^|\s)(?:(?:re|fwd?):|(?:mrs?|ms|miss|dr|sra?)\.?|the|and|family|familia|\(?(?:cell|mobile|home|work)\)|cell)(?=\s|$)/giu;

export function readTyped(text: string): Typed {
  // Pasted text brings along marks of direction, and wide digits.
  const whole = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const words = whole.replace(AROUND, '').replace(/\s+/g, ' ').trim() || whole;
  const [, letters, number] = /^#?([a-z]{1,2})[\s\p{P}−]*(\d{1,9})\p{P}?$/iu.exec(words) ?? [];
  const [, dialed = ''] = /^(?:tel:)?([\d\s\p{P}+−]+)(?:(?:x|ext)[\s.]*\d*)?$/iu.exec(words) ?? [];
  const digits = dialed
    .replace(/^\+1|^1(?=\D)/, '')
    .replace(/\D/g, '')
    .replace(/^1(?=\d{10}$)/, '');
  return {
    words,
    ...(letters && { reference: { letters: letters.toUpperCase(), number: Number(number) } }),
    ...(digits.length >= 4 && { digits }),
  };
}
