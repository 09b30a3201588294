import {
  createQueryId,
  PostgresQueryCompiler,
  sql,
  type CompiledQuery,
  type RootOperationNode,
  type Expression,
} from 'kysely';
import { forPrepared, type Db } from './database';
import { plannedOnce } from './preparing-client';
import type { Statement } from './read';

class Slot {
  constructor(readonly position: number) {}
}

/** Writes constants into the text, so that the one plan can use the indexes that depend on them. */
class SlotCompiler extends PostgresQueryCompiler {
  protected override appendValue(value: unknown): void {
    if (typeof value === 'object' && value !== null) super.appendValue(value);
    else this.appendImmediateValue(value);
  }
}

/**
 * A read that is built once, and planned once for each connection, since both take longer than running
 * it. Only where one plan suits every value: not for a condition like `$1 IS NULL OR …`.
 */
export function prepared<Given extends unknown[], Row>(
  build: (...slots: { [Index in keyof Given]: Expression<Given[Index]> }) => Statement<Row>,
) {
  let made: CompiledQuery | undefined;
  function make() {
    const slots = Array.from({ length: build.length }, (_, position) =>
      sql.val(new Slot(position)),
    );
    return new SlotCompiler().compileQuery(
      build(...(slots as never as Parameters<typeof build>)).toOperationNode() as RootOperationNode,
      createQueryId(),
    );
  }
  return (db: Db, ...given: Given): Promise<Row[]> => {
    made ??= make();
    const values = made.parameters.map((one) => (one instanceof Slot ? given[one.position] : one));
    return forPrepared(db).query(plannedOnce(made.sql), values);
  };
}
