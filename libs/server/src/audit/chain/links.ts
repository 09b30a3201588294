import { createHash } from 'node:crypto';
import { sql, type Expression } from 'kysely';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { select } from '../../database/select';
import { and, compare } from '../../database/sql';
import { pick, rowsOf } from '../../database/tables';
import { AuditEntry } from '../audit';

/** One for each entry of the trail, in the order of their ids. Append-only, like the trail. */
@Entity({ schema: 'shared', name: 'audit_chain' })
export class ChainLink {
  /** No foreign key: the link must outlive a removed entry, to tell of it. */
  @PrimaryColumn('bigint') entryId!: string;
  /** Ids have gaps, so only this can name an entry that was removed along with its link. */
  @Column('bigint', { nullable: true }) previousId!: string | null;
  @Column('bytea') hash!: Buffer;
}

/** How many entries are in memory at once. */
export const BATCH = 2000;

/** A bigint may be past what a number holds. */
export const exactly = <Id extends string | null>(id: Expression<Id>) => sql<Id>`${id}::text`;

/** The ids after one, or from the very lowest, through another. */
export const within = (id: Expression<string>, after: string | undefined, through: string) =>
  and(after && compare(id, '>', after), compare(id, '<=', through));

/**
 * A batch of entries as they are hashed: every column, as text that no time zone, locale or date style
 * changes. The names and their order are part of the hash. A new column goes last, and is null in old rows.
 */
export function entriesToHash(after: string | undefined, through: string) {
  const entry = rowsOf(AuditEntry);
  const columns = {
    id: exactly(entry.id),
    at: sql<string>`trim_scale(extract(epoch FROM ${entry.at}))::text`,
    ...pick(entry, 'actorId', 'ip', 'action', 'providerId', 'childId', 'section', 'subjectId'),
    details: sql<string | null>`${entry.details}::text`,
  } satisfies Record<keyof AuditEntry, Expression<string | null>>;
  return select(columns)
    .from(entry)
    .where(within(entry.id, after, through))
    .orderBy(entry.id)
    .limit(BATCH);
}

export type HashedEntry = Record<keyof AuditEntry, string | null>;

export const hashOf = (previous: Buffer | undefined, entry: HashedEntry) =>
  createHash('sha256')
    .update(previous ?? '')
    .update(JSON.stringify(entry, (_, value: unknown) => value ?? undefined))
    .digest();
