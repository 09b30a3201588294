import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cleanup } from '../platform/cleanup';

/**
 * A place for the database's SQL, on its way into or out of an archive. It loses its name while it is
 * still empty, so nothing is left of it however the command ends.
 */
export async function scratchFile(cleanup: Cleanup) {
  const path = join(tmpdir(), `hearth-dump-${randomUUID()}`);
  const writer = await open(path, 'ax', 0o600);
  const reader = await open(path, 'r');
  await rm(path);
  cleanup.add(() => Promise.all([writer.close(), reader.close()]));
  return { writer, reader };
}
