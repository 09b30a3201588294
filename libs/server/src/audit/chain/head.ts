import type { Db } from '../../database/database';
import { readFirst, readOne } from '../../database/read';
import { select } from '../../database/select';
import { and, compare, countRows, iso, lookUp } from '../../database/sql';
import { rowsOf } from '../../database/tables';
import { AuditEntry } from '../audit';
import { ChainLink, exactly } from './links';

/** The chain's last link at some time. Its hash depends on every entry up to there. */
export interface Head {
  entryId: string;
  hash: Buffer;
}

export const headText = ({ entryId, hash }: Head) => `${entryId}:${hash.toString('hex')}`;

/** As it is pasted from a mail, which may have broken its line. */
export function parseHead(text: string): Head | undefined {
  const [, id, hash] = /^(\d{1,18}):([\da-f]{64})$/i.exec(text.replace(/\s/g, '')) ?? [];
  return id && hash ? { entryId: String(BigInt(id)), hash: Buffer.from(hash, 'hex') } : undefined;
}

export function readHead(db: Db): Promise<Head | undefined> {
  const link = rowsOf(ChainLink);
  return readFirst(
    db,
    select({ entryId: exactly(link.entryId), hash: link.hash })
      .from(link)
      .orderBy(link.entryId, 'desc')
      .limit(1),
  );
}

/** How far the chain has got: the time of the head's entry, and how many have come since. */
export async function progressOf(db: Db, head: Head | undefined) {
  const entry = rowsOf(AuditEntry);
  const progress = await readOne(
    db,
    select({ through: iso(lookUp(AuditEntry, 'at', head?.entryId ?? null)), waiting: countRows() })
      .from(entry)
      .where(and(head && compare(entry.id, '>', head.entryId))),
  );
  return { head: head ? headText(head) : null, ...progress };
}
