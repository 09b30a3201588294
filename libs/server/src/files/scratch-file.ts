import { randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * A place for records on their way in or out. It loses its name while it is still empty, so nothing
 * is left of it however the process ends. Either handle may be moved to a thread, which then closes it.
 */
export async function scratchFile() {
  const path = join(tmpdir(), `hearth-scratch-${randomUUID()}`);
  const writer = await open(path, 'ax', 0o600);
  const reader = await open(path, 'r');
  await rm(path);
  return { writer, reader, close: () => Promise.all([writer.close(), reader.close()]) };
}

/** Keeps `content` on disk while `work` lasts. */
export async function withScratchFile<Result>(
  content: Pieces,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const { writer, reader, close } = await scratchFile();
  try {
    await writeFile(writer, content);
    return await work(reader);
  } finally {
    await close();
  }
}
