import type { Phrase } from '@hearth/contracts';
import type { StayKind } from '../placements/sections';

/** What an offer asks of a family: in its notice, in the to-do and on its screen. */
export function offerQuestion(kind: StayKind, children: number): Phrase {
  const values = { children };
  if (kind === 'Respite') {
    return children > 1
      ? { text: 'Can you give respite to {{children}} children?', values }
      : { text: 'Can you give respite to a child?' };
  }
  return children > 1
    ? { text: 'Can you take {{children}} siblings?', values }
    : { text: 'Can you take a child?' };
}
