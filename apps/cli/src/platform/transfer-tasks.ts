import 'reflect-metadata';
import { connect, disconnect } from '@hearth/server/database';
import {
  exportSection,
  importSection,
  outcomeOf,
  suggestSections,
  undoImport,
  type TransferOrder,
  type TransferTasks,
} from '@hearth/server/transfer';
import type { DataSource } from 'typeorm';
import { schemas, tableNamed } from '../services';

/** Setting this up takes longer than a small import, so it lasts as long as the thread. Tasks come one at a time. */
let kept: { url: string; db: DataSource } | undefined;

async function connected<Result>(
  { database }: TransferOrder,
  work: (db: DataSource) => Promise<Result>,
) {
  if (kept?.url !== database.url) {
    const db = await connect(database, schemas, { connections: 1, serving: true, idleMs: 1000 });
    if (kept) await disconnect(kept.db);
    kept = { url: database.url, db };
  }
  return work(kept.db);
}

export const importFile: TransferTasks['importFile'] = (order) =>
  outcomeOf(
    connected(order, (db) => importSection(db, tableNamed(order.section), order.file, order)),
  ).finally(() => order.file.close());

export const undoFile: TransferTasks['undoFile'] = (order) =>
  outcomeOf(
    connected(order, (db) =>
      undoImport(db, tableNamed(order.section), order.actor, order.importId),
    ),
  );

export const suggestFor: TransferTasks['suggestFor'] = (file) =>
  outcomeOf(suggestSections(file)).finally(() => file.close());

export const exportFile: TransferTasks['exportFile'] = (order) =>
  outcomeOf(
    connected(order, (db) =>
      exportSection(
        db.manager,
        tableNamed(order.section),
        order.actor,
        order.format,
        order.file.createWriteStream(),
      ),
    ),
  ).finally(() => order.file.close());
