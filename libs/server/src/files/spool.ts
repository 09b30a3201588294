import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/** An upload that waits on disk, so that it takes memory only while it is worked on. */
export interface Spool {
  size: number;
  read(): Promise<Buffer>;
  stream(): Readable;
}

/** The file loses its name while it is still empty, so nothing is left of it however the process ends. */
export async function spooled<Result>(content: Readable, work: (spool: Spool) => Promise<Result>) {
  const path = join(tmpdir(), `hearth-upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await rm(path);
    for await (const chunk of content) await file.appendFile(chunk as Buffer);
    const { size } = await file.stat();
    return await work({
      size,
      read: async () => (await file.read(Buffer.alloc(size), 0, size, 0)).buffer,
      stream: () => file.createReadStream({ start: 0, autoClose: false }),
    });
  } finally {
    await file.close();
  }
}
