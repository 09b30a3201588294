// Small pieces of SQL, each of which keeps the type of what it is given.
import type { View } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import type { ColumnSet, Selected } from './column-set';
import { rowsOf, type Columns, type Source } from './tables';

/** Some SQL, or a value that goes as a parameter. */
export type Operand<Value> = Expression<Value> | Value;

export type Condition = Expression<boolean | null>;

/** What does not apply is left out of `and` and `or`. */
type Clause = Condition | false | '' | null | undefined;

const joined = (word: string, clauses: Clause[], none: boolean) => {
  const present = clauses.filter(Boolean);
  return present.length > 0
    ? sql<boolean>`(${sql.join(present, sql.raw(` ${word} `))})`
    : sql.lit(none);
};

export const and = (...clauses: Clause[]) => joined('AND', clauses, true);
export const or = (...clauses: Clause[]) => joined('OR', clauses, false);
export const not = (condition: Condition) => sql<boolean>`(NOT ${condition})`;
export const exists = (query: Expression<unknown>) => sql<boolean>`EXISTS ${query}`;
export const isNull = (value: Expression<unknown>) => sql<boolean>`(${value} IS NULL)`;
export const isSet = (value: Expression<unknown>) => sql<boolean>`(${value} IS NOT NULL)`;

type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';

export const compare = <Value>(
  left: Expression<Value>,
  sign: Comparison,
  right: Operand<NoInfer<Value> | null>,
) => sql<boolean>`(${left} ${sql.raw(sign)} ${right})`;

export const is = <Value>(left: Expression<Value>, right: Operand<NoInfer<Value> | null>) =>
  compare(left, '=', right);

/** The list goes as one parameter, however long it is. */
export const isAnyOf = <Value>(
  value: Expression<Value>,
  list: Operand<readonly NoInfer<Value>[]>,
) => sql<boolean>`(${value} = ANY(${list}))`;

/** Constants of our own, written into the SQL, where an index on an expression can be matched with them. */
export const isAmong = <Value extends string | null>(
  value: Expression<Value>,
  constants: readonly NoInfer<Value>[],
) => sql<boolean>`(${value} IN (${sql.join(constants.map((one) => sql.lit(one)))}))`;

export const coalesce = <First, Last>(first: Expression<First>, last: Operand<Last>) =>
  sql<NonNullable<First> | Last>`coalesce(${first}, ${last})`;

/** The value if the condition holds, and otherwise null. */
export const onlyIf = <Value>(condition: Condition, value: Expression<Value>) =>
  sql<Value | null>`CASE WHEN ${condition} THEN ${value} END`;

export const NULL = sql<null>`NULL`;

export const NOW = sql<Date>`now()`;

/** The instant so long before now, such as "90 days". */
export const ago = (interval: string) => sql<Date>`now() - interval ${sql.lit(interval)}`;

export const countRows = (condition?: Condition) =>
  condition ? sql<number>`count(*) FILTER (WHERE ${condition})` : sql<number>`count(*)`;
export const minOf = <Value>(value: Expression<Value>) => sql<Value | null>`min(${value})`;
export const maxOf = <Value>(value: Expression<Value>) => sql<Value | null>`max(${value})`;

/** The one value that a query of one column gives, or null. */
export const scalar = <Row>(query: Expression<Row>) => sql<Row[keyof Row] | null>`${query}`;

/** All that it gives. */
export const arrayOf = <Row>(query: Expression<Row>) => sql<Row[keyof Row][]>`ARRAY${query}`;

/** A column of the row that has this id. */
export const lookUp = <Row extends { id: string }, Name extends keyof Row>(
  relation: (new () => Row) | View<Row>,
  column: Name,
  id: Operand<string | null>,
) => {
  const row = rowsOf(relation) as Source & Columns<Row> & Columns<{ id: string }>;
  return sql<Row[Name] | null>`(SELECT ${row[column]} FROM ${row} WHERE ${row.id} = ${id})`;
};

/** Instants do not survive JSON, so give those through `iso`. */
export const jsonOf = <Chosen extends ColumnSet>(chosen: Chosen) =>
  sql<
    Selected<Chosen>
  >`json_build_object(${sql.join(Object.entries(chosen).flatMap(([name, value]) => [sql.lit(name), value]))})`;

/** An aggregate: an object for each row. */
export const jsonListOf = <Chosen extends ColumnSet>(
  chosen: Chosen,
  ...order: Expression<unknown>[]
) =>
  sql<
    Selected<Chosen>[]
  >`coalesce(json_agg(${jsonOf(chosen)}${order.length > 0 ? sql` ORDER BY ${sql.join(order)}` : sql``}), '[]')`;

/** The same as a column, of those rows of a table that meet a condition. */
export const listWhere = <Chosen extends ColumnSet>(
  chosen: Chosen,
  table: Source,
  condition: Condition,
  ...order: Expression<unknown>[]
) =>
  sql<
    Selected<Chosen>[]
  >`(SELECT ${jsonListOf(chosen, ...order)} FROM ${table} WHERE ${condition})`;

export const plusDays = (date: Expression<string>, days: number) =>
  sql<string>`(${date} + ${sql.lit(days)})`;

/** A date as the instant at which it starts in a time zone. */
export const startOfDay = (date: Operand<string | null>, timeZone: Operand<string>) =>
  sql<Date>`((${date})::date::timestamp AT TIME ZONE ${timeZone})`;

/** Without letter case and accents, to sort by. */
export const plain = (text: Expression<string | null>) => sql<string>`shared.plain(${text})`;

/**
 * The text holds every one of the words, whatever their accents. No words match all. The longest word
 * is asked for by itself, since a trigram index cannot answer LIKE ALL.
 */
export const hasWords = (text: Expression<string | null>, words: string | null | undefined) =>
  words
    ? sql<boolean>`(${plain(text)} LIKE (shared.word_patterns(${words}))[1] AND ${plain(text)} LIKE ALL(shared.word_patterns(${words})))`
    : sql<boolean>`true`;

/** What a search finds a home or a child by. Their indexes are on just this. */
export const nameAndNumber = ({ name, number }: Columns<{ name: string; number: string }>) =>
  sql<string>`${name} || ' ' || ${number}`;

/** An instant in the form that the API gives it. */
export const iso = <Instant extends Date | null>(instant: Expression<Instant>) =>
  sql<
    Instant extends Date ? string : null
  >`to_char((${instant}) AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

export const AGENCY_ZONE = sql<string>`(SELECT time_zone FROM shared.agency_settings)`;

/** The agency's date. */
export const TODAY = sql<string>`(SELECT (now() AT TIME ZONE time_zone)::date FROM shared.agency_settings)`;

/** A home's or a child's number is the same without its leading zeros, and in either case. Their indexes are on just this. */
export const isNumber = (stored: Expression<string>, typed: Operand<string | null>) =>
  sql<boolean | null>`(lower(ltrim(${stored}, '0')) = lower(ltrim(${typed}, '0')))`;
