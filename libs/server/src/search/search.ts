import { bestHits, can, HITS_SHOWN, type SearchHit } from '@hearth/contracts';
import { caseInReach, childInReach, homeInReach, nameInReach } from '../access/in-reach';
import { known } from '../access/known';
import type { Visit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { lookUp } from '../database/sql';
import { columnNamed, derived, every } from '../database/tables';
import type { SearchSource } from './source';
import { readTyped, type Typed } from './typed';

async function hitsOf(db: Db, source: SearchSource, visit: Visit, typed: Typed) {
  const rows = can(visit.caller, source.permission) && source.rows(typed, visit);
  if (!rows) return [];
  const { reach } = visit;
  const match = derived(rows);
  const childId = columnNamed<string | null>(match, 'childId');
  const reached = {
    home: homeInReach(reach, match.providerId),
    case: caseInReach(reach, { providerId: match.providerId, childId }),
    record: childInReach(reach, childId),
    name: nameInReach(reach, childId),
  }[source.about];
  const best = derived(
    select(every(match))
      .from(match)
      .where(reached)
      .orderBy(match.rank)
      .orderBy(match.title)
      .orderBy(match.id)
      .limit(HITS_SHOWN + 1),
  );
  const homeName = lookUp(known.homes.answer, 'name', best.providerId);
  const items = await readAll(db, select({ ...every(best), homeName }).from(best));
  return items.map((item): SearchHit => {
    const { details, link } = source.describe(item);
    return {
      ...item,
      kind: source.kind,
      details: details.flatMap((detail) => detail || []),
      // Even an empty one, or the home that staff are in would come along.
      link: `${link}${link.includes('?') ? '&' : '?'}provider=${item.providerId ?? ''}`,
    };
  });
}

/** A service's best matches, among what the caller reaches. */
export async function search(db: Db, sources: SearchSource[], visit: Visit, words: string) {
  const typed = readTyped(words);
  if (!/[\p{L}\p{N}]/u.test(typed.words)) return bestHits([]);
  const found = await Promise.all(sources.map((source) => hitsOf(db, source, visit, typed)));
  if (sources.some(({ about }, index) => about !== 'home' && found[index]?.length))
    await audit(db, visit, { action: 'search.children' });
  return bestHits(found.flat());
}
