// A backup has another name until it is whole, so that no half of one is ever taken for a backup.
import { readdir, readlink, rm, stat, symlink } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { Cleanup } from '../platform/cleanup';

const DRAFT = '.hearth-partial';
const ABANDONED_MS = 10 * 60_000;
const POINTER = '.hearth-backup';

const namesIn = async (folder: string, ending: string) =>
  (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(ending));

/** One that is under way keeps writing. */
async function isAbandoned(draft: string): Promise<boolean> {
  const file = await stat(draft).catch(() => undefined);
  return Boolean(file && file.mtimeMs < Date.now() - ABANDONED_MS);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes what killed backups have left, wherever they were writing. */
export async function removeKilledDrafts(dataDir: string): Promise<void> {
  for (const name of await namesIn(dataDir, POINTER)) {
    const draft = await readlink(join(dataDir, name));
    const killed = name.endsWith(`@${hostname()}${POINTER}`) && hasEnded(parseInt(name));
    if (!killed && !(await isAbandoned(draft))) continue;
    if (draft.endsWith(DRAFT)) await rm(draft, { force: true });
    await rm(join(dataDir, name), { force: true });
  }
}

/** Where the backup for `path` is written. DATA_DIR, if there is one, points at it for the next start. */
export async function draftOf(path: string, dataDir: string, cleanup: Cleanup): Promise<string> {
  await removeKilledDrafts(dataDir).catch(() => undefined);
  for (const name of await namesIn(dirname(path), DRAFT)) {
    const earlier = join(dirname(path), name);
    if (await isAbandoned(earlier)) await rm(earlier, { force: true });
  }
  const draft = `${path}.${process.pid}${DRAFT}`;
  const pointer = join(dataDir, `${process.pid}@${hostname()}${POINTER}`);
  await symlink(draft, pointer).catch(() => undefined);
  cleanup.add(() => Promise.allSettled([draft, pointer].map((one) => rm(one, { force: true }))));
  return draft;
}
