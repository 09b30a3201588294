import { facilityTypes } from '@hearth/children-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import {
  and,
  arrayOf,
  coalesce,
  is,
  isAmong,
  isSet,
  lookUp,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { fold } from '@hearth/server/sections';
import { sql } from 'kysely';
import { wordsOfHome, tellingPartsOf } from '../children/name-words';
import { placementRows } from '../own-rows';

/** Any phone number or email address, since a family has more of them than are on record. */
const WAY_TO_REACH =
  /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?<!\d)(?:\+?1[ .-]?)?(?:\(?\d{3}\)?[ .-]?\d{3}[ .-]?|\d{3}[.-])\d{4}(?!\d)/g;

const withoutZeros = (number: string) => fold(number).replace(/^0+/, '');

/** Takes out of a text, however it came in, the names of a child's other families and of the people in them, their provider numbers, and all ways to reach someone. */
export async function hidingFamilies(db: Db, childId: string, readerId: string | null) {
  const [stay, member] = [placementRows(), rowsOf(publishedMembers)];
  const families = await readAll(
    db,
    select({
      name: coalesce(lookUp(publishedHomes, 'name', stay.providerId), stay.placeName),
      number: lookUp(publishedHomes, 'number', stay.providerId),
      people: arrayOf(
        select(pick(member, 'name')).from(member).where(is(member.providerId, stay.providerId)),
      ),
    })
      .from(stay)
      .where(
        and(
          is(stay.childId, childId),
          sql`${stay.providerId} IS DISTINCT FROM ${readerId}`,
          or(isSet(stay.providerId), not(coalesce(isAmong(stay.placeType, facilityTypes), false))),
        ),
      ),
  );
  const homes = new Set(families.flatMap(({ name }) => wordsOfHome(name ?? '')));
  const people = new Set(
    families.flatMap((one) => one.people.flatMap((name) => tellingPartsOf(name))),
  );
  // "Will" and "Grace" are people only with a capital.
  const tells = (word: string) =>
    homes.has(fold(word)) || (/^\p{Lu}/u.test(word) && people.has(fold(word)));
  const numbers = new Set(families.map(({ number }) => number && withoutZeros(number)));
  return (text: string | null) =>
    text
      ?.replace(WAY_TO_REACH, '…')
      .replace(/[\p{L}\d-]*\d[\p{L}\d-]*/gu, (word) =>
        word.length > 3 && numbers.has(withoutZeros(word)) ? '…' : word,
      )
      .replace(/[\p{L}\p{M}]+/gu, (word) => (tells(word) ? '…' : word)) ?? null;
}
