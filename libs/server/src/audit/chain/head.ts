import { sql, type Expression } from 'kysely';
import type { Db } from '../../database/database';
import { readFirst } from '../../database/read';
import { select } from '../../database/select';
import {
  coalesce,
  compare,
  countRows,
  iso,
  jsonOf,
  lookUp,
  scalar,
  type Operand,
} from '../../database/sql';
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

/** How many entries have come since one. */
export function entriesAfter(id: Operand<string>) {
  const entry = rowsOf(AuditEntry);
  const later = select({ count: countRows() })
    .from(entry)
    .where(compare(entry.id, '>', id));
  return scalar(later).$notNull();
}

/** How far the chain has got: its head, the time of that entry, and how many have come since. */
export function chainProgress() {
  const link = rowsOf(ChainLink);
  const ofLast = (value: Expression<string>) =>
    scalar(select({ value }).from(link).orderBy(link.entryId, 'desc').limit(1));
  return jsonOf({
    head: ofLast(sql`${link.entryId} || ':' || encode(${link.hash}, 'hex')`),
    through: iso(lookUp(AuditEntry, 'at', ofLast(link.entryId))),
    waiting: entriesAfter(coalesce(ofLast(link.entryId), '0')),
  });
}
