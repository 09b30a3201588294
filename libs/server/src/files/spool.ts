import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';

const PIECE = 65_536;

/** An upload that waits on disk, so that it takes memory only while it is worked on. */
export interface Spool {
  size: number;
  read(): Promise<Buffer>;
  stream(): Readable;
}

/** The file can be read any number of times. A handle's own stream would close it when left early. */
export async function spoolOf(file: FileHandle): Promise<Spool> {
  const { size } = await file.stat();
  const read = async (start: number, length: number) =>
    (await file.read(Buffer.alloc(length), 0, length, start)).buffer;
  async function* pieces() {
    for (let start = 0; start < size; start += PIECE)
      yield read(start, Math.min(PIECE, size - start));
  }
  return {
    size,
    read: () => read(0, size),
    stream: () => Readable.from(pieces(), { objectMode: false }),
  };
}
