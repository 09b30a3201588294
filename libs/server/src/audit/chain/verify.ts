import type { Db } from '../../database/database';
import { readAll, readFirst } from '../../database/read';
import { select } from '../../database/select';
import { is } from '../../database/sql';
import { rowsOf } from '../../database/tables';
import type { Head } from './head';
import { BATCH, ChainLink, entriesToHash, exactly, hashOf, within } from './links';
import { lastIssuedId } from './settled';

const LARGEST_ID = String(2n ** 63n - 1n);

export interface Finding {
  entryId: string;
  state: 'sound' | 'changed' | 'removed' | 'slipped in';
}

function linksToCheck(after: string | undefined, through: string) {
  const link = rowsOf(ChainLink);
  return select({
    id: exactly(link.entryId),
    previousId: exactly(link.previousId),
    hash: link.hash,
  })
    .from(link)
    .where(within(link.entryId, after, through))
    .orderBy(link.entryId)
    .limit(BATCH);
}

async function* inBatches<Row extends { id: string }>(
  read: (after?: string) => Promise<Row[]>,
): AsyncGenerator<Row, undefined> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1)?.id)) yield* rows;
}

const isBefore = (id: string, other: string) => BigInt(id) < BigInt(other);

const isBetween = (low: string | undefined, id: string | null, high: string) =>
  id !== null && (!low || isBefore(low, id)) && isBefore(id, high);

/** Each link is checked against the stored one before it, so that one fault does not hide the next. */
async function* checkLinks(db: Db, through: string): AsyncGenerator<Finding> {
  const entries = inBatches((after) => readAll(db, entriesToHash(after, through)));
  const next = async () => (await entries.next()).value;
  let entry = await next();
  let before: { id: string; hash: Buffer } | undefined;
  for await (const link of inBatches((after) => readAll(db, linksToCheck(after, through)))) {
    const { id, previousId, hash } = link;
    const follows = previousId === (before?.id ?? null);
    // The entry that this one followed, if its link is gone.
    let lost = isBetween(before?.id, previousId, id) ? previousId : null;
    const intruder = before && (previousId === null || isBefore(previousId, before.id));
    if (before && intruder) yield { entryId: before.id, state: 'slipped in' };
    const explained = intruder || lost !== null;

    for (; entry && isBefore(entry.id, id); entry = await next()) {
      yield { entryId: entry.id, state: entry.id === lost ? 'changed' : 'slipped in' };
      if (entry.id === lost) lost = null;
    }
    if (lost) yield { entryId: lost, state: 'removed' };

    if (entry?.id === id) {
      const sound = explained || (follows && hashOf(before?.hash, entry).equals(hash));
      yield { entryId: id, state: sound ? 'sound' : 'changed' };
      entry = await next();
    } else yield { entryId: id, state: 'removed' };
    before = link;
  }
}

/** Goes through the chain up to its head, and then looks for entries whose id the database never gave out. */
export async function* checkChain(db: Db, head: Head | undefined): AsyncGenerator<Finding> {
  if (head) yield* checkLinks(db, head.entryId);
  const issued = await lastIssuedId(db);
  const start = head && isBefore(issued, head.entryId) ? head.entryId : issued;
  const later = inBatches((after = start) => readAll(db, entriesToHash(after, LARGEST_ID)));
  for await (const { id } of later) {
    // A running portal has given out more in the meantime.
    if (isBefore(await lastIssuedId(db), id)) yield { entryId: id, state: 'slipped in' };
  }
}

/** A chain that was cut off or made anew is sound in itself. Only a head that was kept elsewhere shows it. */
export async function checkHead(db: Db, { entryId, hash }: Head) {
  const link = rowsOf(ChainLink);
  const stored = await readFirst(
    db,
    select({ hash: link.hash }).from(link).where(is(link.entryId, entryId)),
  );
  if (!stored) return 'missing';
  return stored.hash.equals(hash) ? 'same' : 'different';
}
