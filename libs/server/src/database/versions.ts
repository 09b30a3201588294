import type { EntityTarget } from 'typeorm';
import { stale } from '../http/problem';
import type { Db } from './database';

/** Changes a row only if it is still the version that the person saw. */
export async function updateVersion<Row extends { version: number }>(
  tx: Db,
  entity: EntityTarget<Row>,
  where: Partial<Row> & { version: number },
  changes: Partial<Row>,
): Promise<void> {
  const { affected } = await tx.update<object>(entity, where, {
    ...changes,
    version: where.version + 1,
  });
  if (!affected) throw stale();
}
