import { sql } from 'kysely';
import { In } from 'typeorm';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { readOne } from '../database/read';
import { select } from '../database/select';
import { ago, and, compare, countRows, is } from '../database/sql';
import { rowsOf } from '../database/tables';
import { refuse, refuseFile } from '../http/problem';
import { StoredFile } from './file.entity';
import { GRACE_DAYS } from './orphans';

/** For one login. A report with every photo that it can hold takes a fraction of it. */
const QUOTA = { files: 300, bytes: 500 * 2 ** 20 };

/** Refuses an upload of this size if its sender has too much that is attached to nothing. */
export async function requireRoom(db: Db, { caller }: RowVisit, size: number): Promise<void> {
  const file = rowsOf(StoredFile);
  const { files, bytes } = await readOne(
    db,
    select({ files: countRows(), bytes: sql<number>`coalesce(sum(${file.size}), 0)` })
      .from(file)
      .where(
        and(
          is(file.uploadedBy, caller.id),
          file.unattached,
          compare(file.createdAt, '>', ago(`${GRACE_DAYS} days`)),
        ),
      ),
  );
  if (files >= QUOTA.files || bytes + size > QUOTA.bytes) {
    throw refuseFile(
      'You have uploaded too many files without sending them. Send the forms that they are on. Others stop counting after 30 days.',
      422,
    );
  }
}

/** They no longer count toward a quota. A clean-up of orphans that began before this gives way. */
export async function markAttached(tx: Db, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.update(StoredFile, { id: In(ids) }, { unattached: false });
}

/** People attach only what they uploaded for this home or child, so that knowing a file's id is never a way to read it. */
export async function requireOwnUploads(tx: Db, visit: RowVisit, field: string, ids: string[]) {
  if (ids.length === 0) return [];
  const own = { id: In(ids), uploadedBy: visit.caller.id };
  // First, so that a clean-up of orphans cannot take them between the check and the use.
  await tx.update(StoredFile, own, { uploadedBy: own.uploadedBy });
  const files = await tx.findBy(StoredFile, own);
  const here = ({ providerId, childId }: StoredFile) =>
    childId ? childId === visit.child?.id : providerId === (visit.home?.id ?? null);
  if (files.filter(here).length !== new Set(ids).size) throw refuse(field, 'Attach the file again');
  await markAttached(tx, ids);
  return files;
}
