import 'reflect-metadata';
import {
  connect,
  exportSection,
  importSection,
  outcomeOf,
  type TransferOrder,
  type TransferTasks,
} from '@hearth/server';
import type { DataSource } from 'typeorm';
import { schemas, tableNamed } from '../services';

async function connected<Result>(
  { database }: TransferOrder,
  work: (db: DataSource) => Promise<Result>,
) {
  const db = await connect(database, schemas, { connections: 1, serving: true });
  return work(db).finally(() => db.destroy());
}

export const importFile: TransferTasks['importFile'] = (order) =>
  outcomeOf(
    connected(order, (db) =>
      importSection(db, tableNamed(order.section), Buffer.from(order.bytes), order),
    ),
  );

export const exportFile: TransferTasks['exportFile'] = (order) =>
  outcomeOf(
    connected(order, (db) =>
      exportSection(db.manager, tableNamed(order.section), order.actor, order.format),
    ),
  );
