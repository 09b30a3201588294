import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type Expression,
  type JoinBuilder,
  type SelectQueryBuilder,
} from 'kysely';
import type { ColumnSet, Selected } from './column-set';
import { and, type Condition } from './sql';
import type { Source } from './tables';

/** Kysely only writes the SQL. It runs on TypeORM's connections, and so within their transactions. */
export const builder = new Kysely<Record<never, never>>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

type Sources = { source: Record<never, never> };

export type Select<Row> = SelectQueryBuilder<Sources, 'source', Row>;

/** The row of the query that a function gives. */
export type RowFrom<Build extends (...given: never[]) => Expression<unknown>> =
  ReturnType<Build> extends Expression<infer Row> ? Row : never;

/** Starts a read, whose rows have these properties. The rest of it is written with Kysely. */
export function select<Chosen extends ColumnSet = Record<never, never>>(chosen?: Chosen) {
  const all: Record<symbol, never> = chosen ?? {};
  const columns = [
    ...Object.getOwnPropertySymbols(all).map((star) => all[star] as never),
    ...Object.entries(chosen ?? {}).map(([name, value]) => sql`${value}`.as(name)),
  ];
  return {
    from: (...tables: Source[]) =>
      (tables.length > 0
        ? builder.selectFrom(tables).select(columns)
        : builder.selectNoFrom(columns)) as unknown as Select<Selected<Chosen>>,
  };
}

/** The conditions of a join. */
export const joinedOn =
  (...conditions: Condition[]) =>
  <Tables, Names extends keyof Tables>(join: JoinBuilder<Tables, Names>) =>
    join.on(and(...conditions));

/** The rows of two queries together, for `derived`. Their columns must come in the same order. */
export const unionAll = <First, Second>(first: Expression<First>, second: Expression<Second>) =>
  sql<{
    [Name in keyof First]: First[Name] | Second[Name & keyof Second];
  }>`(${first} UNION ALL ${second})`;
