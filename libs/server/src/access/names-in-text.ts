import { WITHHELD } from '@hearth/contracts';
// Whether what someone typed names a child.
import { sql, type Expression } from 'kysely';
import { select } from '../database/select';
import { and, arrayOf, exists, is, isAnyOf, or, plain } from '../database/sql';
import { rowsOf } from '../database/tables';
import type { Id, Ids } from './in-reach';
import { known } from './known';
import type { Reach } from './reach';

/** Spaces, punctuation and symbols. They are listed, since a database's locale may know only those of ASCII. */
const BREAK = String.raw`[[:space:][:punct:]\u00a0-\u00bf\u2000-\u2bff\u3000-\u303f\ufe00-\ufe0f\U0001f000-\U0001faff]`;
const BREAK_OF_NAMES = `(?!['‘’´-])${BREAK}`;

const splitAt = (pattern: string, text: Expression<string | null>) =>
  sql`array_remove(string_to_array(${plain(sql`regexp_replace(${text}, ${sql.lit(pattern)}, ' ', 'g')`)}, ' '), '')`;

/** "O'Neal" and "Smith-Jones" are one word each. */
const wordsOfName = (name: Expression<string | null>) => splitAt(BREAK_OF_NAMES, name);

/** Each word in its parts, whole, and without a closing s, so that "O'Neal's" and "Mateo-like" have their names. */
const wordsOf = (text: Expression<string | null>) =>
  sql`(${splitAt(BREAK, text)} || ${wordsOfName(text)} || ${splitAt(`[sS]?(${BREAK_OF_NAMES}|$)`, text)})`;

/** The text has some child's first and last name, in any order and however they are spaced. */
export function namesAnyChild(text: Expression<string | null>) {
  const child = rowsOf(known.children.answer);
  const name = wordsOfName(child.name);
  return exists(
    select()
      .from(child)
      .where(
        sql<boolean>`ARRAY[(${name})[1], (${name})[cardinality(${name})]] <@ (SELECT ${wordsOf(text)})`,
      ),
  );
}

/** The text has the whole name of one of these children or, in a home of theirs, its first word. */
export function namesChildAmong(ids: Ids, providerId: Id, text: Expression<string | null>) {
  const [any, child] = [rowsOf(known.children.answer), rowsOf(known.children.answer)];
  const stay = rowsOf(known.stays.answer);
  const stayed = exists(
    select()
      .from(stay)
      .where(and(is(stay.childId, child.id), is(stay.providerId, providerId))),
  );
  const [name, words] = [wordsOfName(child.name), wordsOf(text)];
  const named = select()
    .from(child)
    .where(
      and(
        isAnyOf(child.id, ids),
        or(sql`${name} <@ ${words}`, and(sql`(${name})[1] = ANY(${words})`, stayed)),
      ),
    );
  // Few texts hold any of the first names, and only those are split into words.
  const firstNames = select({ like: sql<string>`'%' || (${wordsOfName(any.name)})[1] || '%'` })
    .from(any)
    .where(isAnyOf(any.id, ids));
  return sql<boolean>`CASE WHEN ${plain(text)} LIKE ANY(${arrayOf(firstNames)}) THEN ${exists(named)} ELSE false END`;
}

/** For whatever was typed or imported. */
export const namesSealedChild = (
  { sealed }: Reach,
  providerId: Id,
  text: Expression<string | null>,
) =>
  sealed.children.length === 0
    ? sql.lit(false)
    : namesChildAmong(sealed.children, providerId, text);

/** All the texts in a JSON value, without its keys. */
export const textsIn = (json: Expression<unknown>) =>
  sql<
    string | null
  >`(SELECT string_agg(text #>> '{}', ' ') FROM jsonb_path_query(${json}, 'strict $.** ? (@.type() == "string")') text)`;

/** The text, unless it names a child who is sealed from the reader. */
export const unlessSealed = <Text extends string | null>(
  reach: Reach,
  providerId: Id,
  text: Expression<Text>,
) =>
  sql<Text>`CASE WHEN ${namesSealedChild(reach, providerId, text)} THEN ${WITHHELD} ELSE ${text} END`;
