import type { Readable } from 'node:stream';
import { Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import type { Storage } from './storage';

const HOLD = `hashtextextended('hold files', 0)`;

/** A file whose row is gone, and whose bytes are still to be removed. */
@Entity({ schema: 'shared', name: 'file_trash' })
export class TrashedFile {
  @PrimaryColumn('uuid') id!: string;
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

  write(id: string, content: Readable): Promise<void> {
    return this.storage.write(id, content);
  }

  async read(id: string): Promise<Readable> {
    const content = await this.storage.read(id);
    if (!content) throw new MissingFileError(`The file ${id} is not in the storage`);
    return content;
  }

  /** Call it after the row's removal has committed. */
  async remove(id: string): Promise<void> {
    await this.db.query('INSERT INTO shared.file_trash VALUES ($1) ON CONFLICT DO NOTHING', [id]);
    await this.emptyTrash();
  }

  /** Leaves the trash for later while a backup runs, whose snapshot may still have those files. */
  async emptyTrash(): Promise<number> {
    const trash = await this.db.query<TrashedFile[]>(
      `SELECT id FROM shared.file_trash trash
       WHERE NOT EXISTS (SELECT FROM shared.files WHERE id = trash.id)
         AND (SELECT pg_try_advisory_xact_lock_shared(${HOLD}))`,
    );
    for (const { id } of trash) {
      await this.storage.remove(id);
      await this.db.delete(TrashedFile, { id });
    }
    return trash.length;
  }
}
