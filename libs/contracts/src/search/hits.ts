import type { Hits, SearchHit } from './schemas';

/** Of two that match equally well, the earlier kind comes first. */
export const hitKinds = ['reference', 'home', 'child', 'caregiver', 'lead', 'contact'] as const;

export const HITS_SHOWN = 10;

const bestFirst = (one: SearchHit, other: SearchHit) =>
  one.rank - other.rank ||
  hitKinds.indexOf(one.kind) - hitKinds.indexOf(other.kind) ||
  one.title.localeCompare(other.title, 'en');

/** What was found in two ways is there once. */
export function bestHits(found: SearchHit[]): Hits {
  const items = found
    .toSorted(bestFirst)
    .filter((hit, index, all) => all.findIndex(({ id }) => id === hit.id) === index);
  return { items: items.slice(0, HITS_SHOWN), more: items.length > HITS_SHOWN };
}
