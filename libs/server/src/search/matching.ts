// Each way of matching is a condition that an index answers, and a rank.
import { sql, type Expression } from 'kysely';
import { hasWords, isNumber, or, plain, type Condition } from '../database/sql';
import type { Typed } from './typed';

const ranks = { exact: 0, wholeWords: 2, beginnings: 4, within: 6 };
export const EXACT = sql.lit(ranks.exact);

/** What has ended comes just after what has not. */
export const lowerIf = (ended: Condition, rank: Expression<number>) =>
  sql<number>`(${rank} + (${ended} IS TRUE)::int)`;

/** `indexed` is the expression of a trigram index, which holds the name and any number. */
export function byName(
  { words, reference }: Typed,
  indexed: Expression<string>,
  { name, number }: { name: Expression<string>; number?: Expression<string> },
) {
  const patterns = sql`shared.word_patterns(${words})`;
  const hasEach = (after: string) =>
    sql`' ' || ${plain(sql`translate(${indexed}, '-/', '  ')`)} || ' ' LIKE ALL(ARRAY(
      SELECT '% ' || substr(word, 2, length(word) - 2) || ${sql.lit(after)} FROM unnest(${patterns}) word))`;
  // Two letters make a trigram only at the start of a word. And R-12 is not any R with any 12.
  const joined = words.replace(/[^\p{L}\p{N}]/gu, '');
  const start = sql`${plain(sql.val(joined))} || '%'`;
  const beginsWord = or(
    sql`${plain(indexed)} LIKE ${start}`,
    sql`${plain(indexed)} LIKE '% ' || ${start}`,
  );
  return {
    matches: reference || joined.length < 3 ? beginsWord : hasWords(indexed, words),
    rank: sql<number>`CASE
      WHEN ${or(sql`${plain(name)} = ${plain(sql.val(words))}`, number && isNumber(number, words))} THEN ${EXACT}
      WHEN ${hasEach(' %')} THEN ${sql.lit(ranks.wholeWords)}
      WHEN ${hasEach('%')} THEN ${sql.lit(ranks.beginnings)}
      ELSE ${sql.lit(ranks.within)} END`,
  };
}

/** A column that is searched so has a trigram index on `shared.digits` of it. */
export const byPhone = (digits: string, phone: Expression<string | null>) => ({
  matches: sql<boolean>`shared.digits(${phone}) LIKE ${`%${digits}%`}`,
  rank: sql.lit(digits.length >= 10 ? ranks.exact : ranks.within),
});

/** The number of a typed reference, if it has these letters. */
export const numberAfter = (letters: string, { reference }: Typed) =>
  reference?.letters === letters ? reference.number : undefined;
