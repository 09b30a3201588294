import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import { Column, Entity, In, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, isNull, lookUp, not } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { Problem } from '../http/problem';
import { StoredFile } from './file.entity';
import type { Storage } from './storage';

const HOLD = `hashtextextended('hold files', 0)`;

/** A file that has no row, and whose bytes are to be removed unless it gets one. */
@Entity({ schema: 'shared', name: 'file_trash' })
export class TrashedFile {
  @PrimaryColumn('uuid') id!: string;
  /** A process is storing it now, or was killed while it did. */
  @Column('boolean', { default: false }) writing!: boolean;
}

/** No file's bytes are removed until this connection closes. A backup takes it before its snapshot. */
export async function holdFiles(connection: Db): Promise<void> {
  await connection.query(`SELECT pg_advisory_lock(${HOLD})`);
}

class MissingFileError extends Error {}

/** The bytes of uploads and PDFs, by id. */
export class FileStore {
  constructor(
    private readonly storage: Storage,
    private readonly db: Db,
  ) {}

  /**
   * Stores some files, by id, and then lets `record` write their rows. Bytes never outlive a failure,
   * since they are listed in the trash from before they are written until their rows commit.
   */
  async keep(contents: Record<string, () => Readable>, record: (tx: Db) => Promise<unknown>) {
    const ids = Object.keys(contents);
    await this.list(ids, true);
    try {
      for (const [id, content] of Object.entries(contents)) await this.storage.write(id, content());
      await this.db.transaction(async (tx) => {
        const { affected } = await tx.delete(TrashedFile, { id: In(ids), writing: true });
        if (affected !== ids.length)
          throw new Problem(503, 'The portal was restarting. Please try again.');
        await record(tx);
      });
    } catch (error) {
      // What cannot be removed now goes at the next start.
      await this.remove(...ids).catch(() => undefined);
      throw error;
    }
  }

  /** Removes what killed processes were storing. A living one that loses a file so fails, and says so. */
  async clearUnfinished(): Promise<void> {
    await this.db.update(TrashedFile, { writing: true }, { writing: false });
    await this.emptyTrash();
  }

  private list(ids: string[], writing: boolean) {
    const rows = ids.map((id) => ({ id, writing }));
    return this.db.upsert(TrashedFile, rows, ['id']);
  }

  async read(id: string): Promise<Readable> {
    const content = await this.storage.read(id);
    if (!content) throw new MissingFileError(`The file ${id} is not in the storage`);
    return content;
  }

  /** Call it after the row's removal has committed. */
  async remove(...ids: string[]): Promise<void> {
    await this.list(ids, false);
    await this.emptyTrash();
  }

  /** Leaves the trash for later while a backup runs, whose snapshot may still have those files. */
  async emptyTrash(): Promise<number> {
    const trashed = rowsOf(TrashedFile);
    const notHeld = sql<boolean>`(SELECT pg_try_advisory_xact_lock_shared(${sql.raw(HOLD)}))`;
    const trash = await readAll(
      this.db,
      select(pick(trashed, 'id'))
        .from(trashed)
        .where(and(not(trashed.writing), isNull(lookUp(StoredFile, 'id', trashed.id)), notHeld)),
    );
    for (const { id } of trash) {
      // A PDF that is tried again takes its id back out.
      if (!(await this.db.existsBy(TrashedFile, { id, writing: false }))) continue;
      await this.storage.remove(id);
      await this.db.delete(TrashedFile, { id });
    }
    return trash.length;
  }
}
