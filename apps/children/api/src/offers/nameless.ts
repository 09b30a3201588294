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
import {
  partsOf,
  shortFormsOf,
  wordsIn,
  wordsOfHome,
  tellingPartsOf,
} from '../children/name-words';
import { childRows, raceOf } from '../own-rows';
import { kinOf } from './draft';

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

const pairsIn = (text: string) =>
  partsOf(text).flatMap((word, at, all) => (at > 0 ? `${all[at - 1]} ${word}` : []));

const keyOf = (words: string) => words.split(' ').map(fold).join(' ');

const wordsOfRace = (race: string, except: string[] = []) => [
  ...tellingPartsOf(race, [...FILLERS, ...PLACES, ...except]),
  ...pairsIn(race)
    .filter((pair) => !partsOf(pair).some((word) => FILLERS.includes(fold(word))))
    .map(keyOf),
];

/** The key of a word that tells only if it is written with a capital. */
const asName = (key: string) => `^${key}`;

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
    select({
      ...pick(child, 'id', 'name', 'nickname', 'number'),
      firstName: sql<string>`children.first_name(${child.name})`,
      race: raceOf(child),
      home: scalar(home),
    })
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
      offered.flatMap((one) => wordsOfHome(one.home ?? '')),
    ),
    ...refusing('Take out "{{word}}". An offer must not name a child', [
      ...known.flatMap(({ name, nickname }) =>
        tellingPartsOf(`${name} ${nickname ?? ''}`, ['and', 'or']),
      ),
      ...known.flatMap(({ firstName }) => shortFormsOf(firstName).map(asName)),
      // A short one could as well be an age or a number of miles.
      ...known.map(({ number }) => fold(number)).filter((number) => number.length > 3),
    ]),
  ]);
}

/** Refuses an offer whose texts have the name, nickname or client ID of a child or a sibling, their home's name, or a race. */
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
      const key = keyOf(word);
      const refusal = telling.get(key) ?? (/^\p{Lu}/u.test(word) && telling.get(asName(key)));
      if (refusal) return { field, ...phrased(refusal, { word }) };
    }
    return [];
  });
  if (errors.length > 0) throw invalid(errors);
}
