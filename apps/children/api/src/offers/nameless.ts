import { publishedStays, type NewOffer } from '@hearth/children-contract';
import { phrased } from '@hearth/contracts';
import { isLivingThere, notSealed, type Reach } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import {
  and,
  is,
  isAnyOf,
  isSet,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { invalid } from '@hearth/server/http';
import { fold } from '@hearth/server/sections';
import { sql } from 'kysely';
import { childRows, raceOf } from '../own-rows';
import { kinOf } from './draft';

/** Parts of names that give nobody away, and that are everyday words too. */
const PARTICLES = ['da', 'de', 'del', 'el', 'la', 'las', 'los', 'van', 'von', 'jr', 'sr', 'the'];
const OF_ANY_HOME = ['and', 'of', 'family', 'foster', 'home', 'house'];

/** In the wording of a race, these say nothing of it. */
const FILLERS =
  'or and of the to not non no one two more than some other unknown declined unable determine specified say prefer race races descent origin'.split(
    ' ',
  );
/** These tell a race only beside another of its words, as in "Native American". */
const PLACES = 'american native alaska pacific middle north south east eastern central multi'.split(
  ' ',
);
/** These do so too, and by themselves if they are the child's own. */
const COLORS = ['white', 'black', 'brown', 'mixed'];

const partsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Each word whole, as "O'Neal" or "C-2001", and in its parts, as the "Mateo" of "Mateo's". */
const wordsIn = (text: string) => [
  ...partsOf(text),
  ...(text.match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)+/gu) ?? []),
];

const pairsIn = (text: string) =>
  partsOf(text).flatMap((word, at, all) => (at > 0 ? `${all[at - 1]} ${word}` : []));

const keyOf = (words: string) => words.split(' ').map(fold).join(' ');

/** With an s, as in "Sofias toy" or "the Lopezes". Two letters and an s are too often a word, as "has" is. */
const withEndings = (word: string) =>
  word.length < 3
    ? [word]
    : [word, `${word}s`, ...(/(s|x|z|ch|sh)$/.test(word) ? [`${word}es`] : [])];

const wordsOfName = (name: string, except: string[] = []) =>
  wordsIn(name)
    .map(fold)
    .filter((word) => word.length > 1 && !PARTICLES.includes(word) && !except.includes(word))
    .flatMap(withEndings);

const wordsOfRace = (race: string, except: string[] = []) => [
  ...wordsOfName(race, [...FILLERS, ...PLACES, ...except]),
  ...pairsIn(race)
    .filter((pair) => !partsOf(pair).some((word) => FILLERS.includes(fold(word))))
    .map(keyOf),
];

/** What an offer must not say, each with its refusal. */
async function tellingWords(db: Db, reach: Reach, offer: NewOffer) {
  const [child, stay] = [childRows(), rowsOf(publishedStays)];
  const kin = offer.children.map(({ id }) => kinOf(id, offer.kind));
  const home = select(pick(stay, 'place'))
    .from(stay)
    .where(and(is(stay.childId, child.id), isLivingThere(stay), isSet(stay.providerId)))
    .limit(1);
  const known = await readAll(
    db,
    select({ ...pick(child, 'id', 'name', 'number'), race: raceOf(child), home: scalar(home) })
      .from(child)
      .where(
        and(
          isAnyOf(child.id, sql<string[]>`${sql.join(kin, sql` || `)}`),
          notSealed(reach, child.id),
        ),
      ),
  );
  const offered = known.filter(({ id }) => offer.children.some((one) => one.id === id));
  const { races } = await loadLookups(db);
  const refusing = (text: string, words: string[]) => words.map((word) => [word, text] as const);
  return new Map([
    ...refusing('Take out "{{word}}". An offer must not tell a race', [
      ...races.flatMap(({ value }) => wordsOfRace(value, COLORS)),
      ...offered.flatMap(({ race }) => wordsOfRace(race ?? '')),
    ]),
    ...refusing(
      'Take out "{{word}}". An offer must not name the home where a child lives',
      offered.flatMap((one) => wordsOfName(one.home ?? '', OF_ANY_HOME)),
    ),
    ...refusing('Take out "{{word}}". An offer must not name a child', [
      ...known.flatMap(({ name }) => wordsOfName(name)),
      // A short one could as well be an age or a number of miles.
      ...known.map(({ number }) => fold(number)).filter((number) => number.length > 3),
    ]),
  ]);
}

/** Refuses an offer whose texts have the name or client ID of a child or a sibling, their home's name, or a race. */
export async function requireNameless(db: Db, reach: Reach, offer: NewOffer): Promise<void> {
  const telling = await tellingWords(db, reach, offer);
  const texts = [
    ...offer.children.flatMap(({ strengths, needs }, index) => [
      [`children.${index}.strengths`, strengths] as const,
      [`children.${index}.needs`, needs] as const,
    ]),
    ...(['length', 'school', 'note'] as const).map((name) => [name, offer[name]] as const),
  ];
  const errors = texts.flatMap(([field, text]) => {
    for (const word of [...wordsIn(text ?? ''), ...pairsIn(text ?? '')]) {
      const refusal = telling.get(keyOf(word));
      if (refusal) return { field, ...phrased(refusal, { word }) };
    }
    return [];
  });
  if (errors.length > 0) throw invalid(errors);
}
