import type { NewOffer } from '@hearth/children-contract';
import { phrased } from '@hearth/contracts';
import { notSealed, type Reach } from '@hearth/server/access';
import { and, isAnyOf, pick, readAll, select, type Db } from '@hearth/server/database';
import { invalid } from '@hearth/server/http';
import { fold } from '@hearth/server/sections';
import { sql } from 'kysely';
import { childRows } from '../own-rows';
import { kinOf } from './draft';

/** Parts of names that give nobody away, and that are everyday words too. */
const PARTICLES = ['da', 'de', 'del', 'el', 'la', 'las', 'los', 'van', 'von', 'jr', 'sr', 'the'];

/** Each word whole, as "O'Neal" or "C-2001", and in its parts, as the "Mateo" of "Mateo's". */
const wordsIn = (text: string) => [
  ...(text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []),
  ...(text.match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)+/gu) ?? []),
];

/** Refuses an offer whose texts have a name or the client ID of one of its children, or of a sibling. */
export async function requireNameless(db: Db, reach: Reach, offer: NewOffer): Promise<void> {
  const child = childRows();
  const kin = offer.children.map(({ id }) => kinOf(id, offer.kind));
  const known = await readAll(
    db,
    select(pick(child, 'name', 'number'))
      .from(child)
      .where(
        and(
          isAnyOf(child.id, sql<string[]>`${sql.join(kin, sql` || `)}`),
          notSealed(reach, child.id),
        ),
      ),
  );
  const telling = new Set([
    ...known
      .flatMap(({ name }) => wordsIn(name).map(fold))
      .filter((word) => word.length > 1 && !PARTICLES.includes(word)),
    // A short one could as well be an age or a number of miles.
    ...known.map(({ number }) => fold(number)).filter((number) => number.length > 3),
  ]);
  const texts = [
    ...offer.children.flatMap(({ strengths, needs }, index) => [
      [`children.${index}.strengths`, strengths] as const,
      [`children.${index}.needs`, needs] as const,
    ]),
    ...(['length', 'school', 'note'] as const).map((name) => [name, offer[name]] as const),
  ];
  const errors = texts.flatMap(([field, text]) => {
    const word = wordsIn(text ?? '').find((one) => telling.has(fold(one)));
    return word
      ? { field, ...phrased('Take out "{{word}}". An offer must not name a child', { word }) }
      : [];
  });
  if (errors.length > 0) throw invalid(errors);
}
