import type { DataSource } from 'typeorm';
import { lockFor, type Db } from '../../database/database';
import { readAll } from '../../database/read';
import type { Platform } from '../../platform/platform';
import { repeat } from '../../platform/repeat';
import { readHead } from './head';
import { BATCH, entriesToHash, hashOf } from './links';
import { settledId } from './settled';

const PAUSE_MS = 2000;

/** Returns how many entries it linked. Workers take turns, and each goes on from the other's head. */
async function linkBatch(tx: Db, through: string): Promise<number> {
  await lockFor(tx, 'audit chain');
  let head = await readHead(tx);
  const links = [];
  for (const entry of await readAll(tx, entriesToHash(head?.entryId, through))) {
    const previousId = head?.entryId;
    head = { entryId: entry.id, hash: hashOf(head?.hash, entry) };
    links.push({ entryId: entry.id, previousId, hash: head.hash.toString('hex') });
  }
  if (links.length > 0)
    await tx.query(
      `INSERT INTO shared.audit_chain (entry_id, previous_id, hash)
       SELECT "entryId", "previousId", decode(hash, 'hex')
       FROM json_to_recordset($1) AS link("entryId" bigint, "previousId" bigint, hash text)`,
      [JSON.stringify(links)],
    );
  return links.length;
}

async function extendChain(db: DataSource, signal: AbortSignal): Promise<void> {
  const through = await settledId(db.manager, signal);
  let linked = BATCH;
  while (through && linked === BATCH && !signal.aborted)
    linked = await db.transaction((tx) => linkBatch(tx, through));
}

/** Keeps the chain a few seconds behind the trail. Returns the way to stop. */
export const startChaining = ({ db, log }: Platform) =>
  repeat(
    PAUSE_MS,
    (signal) => extendChain(db, signal),
    (error) => log.warn({ error }, 'the audit trail will be chained later'),
  );
