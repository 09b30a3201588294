import type { Phrase, Value } from '@hearth/contracts';

/** Text without its letter case, accents, spacing and punctuation, for matching what people type. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export type Reading = { value: Value } | { error: string; phrase?: Phrase };
