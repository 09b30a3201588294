import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, link, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flushFolder } from '@hearth/server/files';
import { PlainError } from '@hearth/server/platform';
import lockfile from 'proper-lockfile';

const STICKY = 0o1000;

/** Closed to other users, unless it is another's folder or everyone's, such as /tmp. */
export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new PlainError(`DATA_DIR cannot be used: ${dataDir} (${error.code}).`);
  });
  const { mode, uid } = await stat(dataDir);
  if (uid !== process.getuid?.() || mode & STICKY) return;
  // Under root, PostgreSQL runs as another user, who has to pass through.
  await chmod(dataDir, uid === 0 ? 0o700 | (mode & 0o001) : 0o700);
}

export const privateDatabaseIn = (dataDir: string) =>
  (['postgres', 'pglite'] as const).find((name) => existsSync(join(dataDir, name)));

export const noPortal = (dataDir: string) =>
  new PlainError(`There is no portal in ${dataDir}. Give this command the portal's own settings.`);

const unlessMissing = (error: NodeJS.ErrnoException) =>
  error.code === 'ENOENT' ? undefined : Promise.reject(error);

export async function readSecret(dataDir: string, name: string): Promise<string | undefined> {
  return (await readFile(join(dataDir, name), 'utf8').catch(unlessMissing))?.trim();
}

/** A secret that it replaces is kept beside it, since other data may need that one. */
export async function replaceSecret(dataDir: string, name: string, secret: Buffer): Promise<void> {
  const path = join(dataDir, name);
  const earlier = await readFile(path).catch(unlessMissing);
  if (earlier?.equals(secret)) return;
  if (earlier) await rename(path, `${path}.replaced-${Date.now()}`);
  await writeFile(path, secret, { mode: 0o600, flush: true });
  await flushFolder(dataDir);
}

/** A random value that is made once and kept in DATA_DIR, readable by its owner alone. */
export async function keptSecret(dataDir: string, name: string, bytes = 32): Promise<string> {
  const kept = await readSecret(dataDir, name);
  if (kept) return kept;
  const path = join(dataDir, name);
  const draft = `${path}.${randomUUID()}`;
  // Linking fails if the file is there, so that it appears whole and is never replaced.
  await writeFile(draft, randomBytes(bytes).toString('hex'), { mode: 0o600, flush: true });
  await link(draft, path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  await rm(draft);
  return (await readFile(path, 'utf8')).trim();
}

/** Waits for a lock among the processes that use a DATA_DIR. A killed holder's lock goes stale. */
export function lock(dataDir: string, name: string, seconds = 60): Promise<() => Promise<void>> {
  return lockfile.lock(join(dataDir, name), {
    realpath: false,
    stale: 10_000,
    update: 1000,
    retries: { retries: seconds * 5, factor: 1, minTimeout: 200 },
  });
}

export async function whileLocked<Result>(
  dataDir: string,
  name: string,
  work: () => Promise<Result>,
) {
  const release = await lock(dataDir, name);
  try {
    return await work();
  } finally {
    await release();
  }
}
