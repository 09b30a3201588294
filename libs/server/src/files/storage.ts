import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Where the bytes of files lie, by id. */
export interface Storage {
  /** The file appears whole or not at all. */
  write(id: string, content: Readable): Promise<void>;
  /** Null if there is no such file. */
  read(id: string): Promise<Readable | null>;
  remove(id: string): Promise<void>;
}

/** A new name in a folder outlives a power cut only once the folder itself is flushed. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

export class FolderStorage implements Storage {
  constructor(private readonly folder: string) {}

  async write(id: string, content: Readable): Promise<void> {
    // A folder that is known by the id, so that `remove` finds what a killed process left.
    const drafts = this.draftsOf(id);
    await mkdir(drafts, { recursive: true, mode: 0o700 });
    const draft = join(drafts, randomUUID());
    try {
      await pipeline(content, createWriteStream(draft, { flush: true }));
      await rename(draft, join(this.folder, id));
    } finally {
      await rm(drafts, { recursive: true, force: true });
    }
    await flushFolder(this.folder);
  }

  read(id: string): Promise<Readable | null> {
    return open(join(this.folder, id)).then(
      (file) => file.createReadStream(),
      (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? null : Promise.reject(error)),
    );
  }

  async remove(id: string): Promise<void> {
    await rm(this.draftsOf(id), { recursive: true, force: true });
    await rm(join(this.folder, id), { force: true });
  }

  private draftsOf(id: string): string {
    return join(this.folder, `${id}.partial`);
  }
}
