import type { Compilable, Expression, RawBuilder } from 'kysely';
import { found } from '../http/problem';
import type { Db } from './database';
import { builder, select } from './select';
import { exists } from './sql';

/** A query that is built, or a statement that is written out with `sql`. */
export type Statement<Row> = (Compilable<Row> & Expression<Row>) | RawBuilder<Row>;

export function compiled(statement: Statement<unknown>) {
  const { sql: text, parameters } = statement.compile(builder);
  return { text, parameters: [...parameters] };
}

export function readAll<Row>(db: Db, statement: Statement<Row>): Promise<Row[]> {
  const { text, parameters } = compiled(statement);
  return db.query(text, parameters);
}

export const readFirst = async <Row>(db: Db, statement: Statement<Row>): Promise<Row | undefined> =>
  (await readAll(db, statement))[0];

/** For a row that has to be there. If it is not, the caller is told that it was not found. */
export const readOne = async <Row>(db: Db, statement: Statement<Row>) =>
  found(await readFirst(db, statement));

export const readValue = async <Value>(db: Db, value: Expression<Value>) =>
  (await readOne(db, select({ value }).from())).value as Value;

export const hasRows = (db: Db, query: Expression<unknown>) => readValue(db, exists(query));

/** For a write that TypeORM cannot say, and that takes pieces of a read. */
export async function execute(db: Db, statement: RawBuilder<unknown>): Promise<void> {
  await readAll(db, statement);
}
