import type { View } from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { sql, type AliasedExpression, type Expression, type RawBuilder } from 'kysely';
import { getMetadataArgsStorage } from 'typeorm';

export type Columns<Row> = { readonly [Name in keyof Row]-?: RawBuilder<Row[Name]> };

/** It goes after FROM or JOIN. Kysely learns of no column, so that none can be named by a string. */
export type Source = AliasedExpression<Record<never, never>, 'source'>;

/** One use of a table in a query. Its properties are its columns. */
export type Table<Row> = Source & Columns<Row>;

const DERIVED = Symbol('derived');

/** One whose columns have their properties' own names. */
export type Derived<Row> = Table<Row> & { [DERIVED]: Row };

let uses = 0;

/** Each use has an alias of its own, so a fragment can never mistake its caller's table for one of its own. */
function aliased(
  relation: Expression<unknown>,
  hint: string,
  columnOf: (property: string) => string,
) {
  const alias = `${hint}_${(uses = (uses + 1) % 1e9)}`;
  const source = sql`${relation}`.as(alias);
  const own = { alias, toOperationNode: () => source.toOperationNode() };
  return new Proxy(own, {
    get: (_, name) =>
      name in own
        ? own[name as keyof typeof own]
        : typeof name === 'string' && sql.id(alias, columnOf(name)),
  }) as unknown;
}

function nameOf(entity: object): string {
  const { schema, name } =
    getMetadataArgsStorage().tables.find(({ target }) => target === entity) ?? {};
  return `${schema}.${name}`;
}

/** The rows of an entity or a view. */
export function rowsOf<Row>(relation: (new () => Row) | View<Row>): Table<Row> {
  const name = typeof relation === 'function' ? nameOf(relation) : relation.name;
  return aliased(sql.table(name), name.replace(/^.*\.(published_)?/, ''), snakeCase) as Table<Row>;
}

/** The rows that a function of the database gives. */
export const rowsGivenBy = <Row>(call: RawBuilder<Row>) =>
  aliased(call, 'given', snakeCase) as Table<Row>;

/** The rows of another query. */
export const derived = <Row>(query: Expression<Row>) =>
  aliased(query, 'derived', String) as Derived<Row>;

/** The same for a query that refers to the tables before it. */
export const lateral = <Row>(query: Expression<Row>) =>
  aliased(sql`LATERAL ${query}`, 'beside', String) as Derived<Row>;

/** For an outer join, where any column may be null. */
export const perhaps = <Given extends Source>(table: Given) =>
  table as unknown as Source & {
    readonly [Name in Exclude<keyof Given & string, keyof Source>]: Given[Name] extends RawBuilder<
      infer Value
    >
      ? RawBuilder<Value | null>
      : never;
  };

/** A column whose name is known only as the code runs, such as a section's field. Never for what a person typed. */
export const columnNamed = <Value = unknown>(table: Source, property: string) =>
  Reflect.get(table, property) as RawBuilder<Value>;

export const pick = <Given extends object, Name extends keyof Given>(
  table: Given,
  ...names: Name[]
) => Object.fromEntries(names.map((name) => [name, table[name]])) as Pick<Given, Name>;

/** All columns of a derived table, to spread into `select`. */
export const every = <Row>(table: Derived<Row>) =>
  ({ [Symbol('every')]: sql`${sql.id(String(table.alias))}.*` }) as unknown as Columns<Row>;

/** A derived table's row as one JSON object. */
export const wholeRow = <Row>(table: Derived<Row>) =>
  sql<Row>`to_json(${sql.id(String(table.alias))})`;

export type RowIn<Relation> = Relation extends View<infer Row> ? Row : never;
