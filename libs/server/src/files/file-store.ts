import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** The bytes of uploaded files, by id, in a folder. */
export class FileStore {
  constructor(private readonly folder: string) {}

  async write(id: string, content: Readable): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await pipeline(content, createWriteStream(join(this.folder, id), { flush: true }));
  }

  remove(id: string): Promise<void> {
    return rm(join(this.folder, id), { force: true });
  }

  async read(id: string): Promise<Readable> {
    return (await open(join(this.folder, id))).createReadStream();
  }
}
