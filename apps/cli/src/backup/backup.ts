import { createReadStream, existsSync } from 'node:fs';
import { readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  audit,
  flushFolder,
  hearth,
  holdFiles,
  PlainError,
  ranMigrations,
  refuseNewer,
  StoredFile,
} from '@hearth/server';
import type { Db, Settings, Storage } from '@hearth/server';
import type { DataSource } from 'typeorm';
import { readSecret } from '../data-dir/data-dir';
import type { Cleanup } from '../platform/cleanup';
import { openStores } from '../platform/open-stores';
import { entryOf, writeArchive, type Entry } from './archive';
import { describe, entryNames, type Manifest } from './contents';
import { dumpSnapshot, findClient, scratchDump } from './dump';
import { withProgress } from './progress';

const FILES_AT_ONCE = 4;

async function destination(given: string, { backupPassphrase }: Settings): Promise<string> {
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  const name = `hearth-${time}.tar.gz${backupPassphrase ? '.age' : ''}`;
  const existing = await stat(given).catch(() => undefined);
  if (existing?.isDirectory()) return resolve(given, name);
  if (existing)
    throw new PlainError(`${given} is already there. Choose another name, or a folder.`);
  const folder = /[\\/]$/.test(given) ? given : dirname(given);
  if (!existsSync(folder)) throw new PlainError(`There is no folder ${folder}.`);
  return resolve(given);
}

async function readKeys({ secretKey, dataDir, sealCertificate }: Settings): Promise<Entry[]> {
  const key = secretKey ?? (await readSecret(dataDir, 'secret-key'));
  if (!key) {
    throw new PlainError(
      `There is no portal in ${dataDir}. Give this command the portal's own settings.`,
    );
  }
  const keys = [entryOf(entryNames.secretKey, Buffer.from(key))];
  if (sealCertificate) keys.push(entryOf(entryNames.certificate, await readFile(sealCertificate)));
  return keys;
}

/** The database as it is now, with every file of that moment kept in place until the command ends. */
async function openSnapshot(db: DataSource): Promise<Db> {
  const connection = db.createQueryRunner();
  await holdFiles(connection.manager);
  await connection.startTransaction('REPEATABLE READ');
  return connection.manager;
}

async function* fileEntries(storage: Storage, files: StoredFile[], missing: string[]) {
  async function fetch({ id }: StoredFile) {
    const content = await storage.read(id);
    return { id, bytes: content && (await buffer(content)) };
  }
  const fetched: AsyncIterable<Awaited<ReturnType<typeof fetch>>> = Readable.from(files).map(
    fetch,
    {
      concurrency: FILES_AT_ONCE,
    },
  );
  for await (const { id, bytes } of fetched) {
    if (bytes) yield entryOf(entryNames.file(id), bytes);
    else missing.push(id);
  }
}

/** It runs no migration, so that it can come between installing a new version and starting it. */
export async function backUp(given: string, settings: Settings, cleanup: Cleanup): Promise<void> {
  const path = await destination(given, settings);
  const keys = await readKeys(settings);
  const nothing = new PlainError(
    "There is no portal to back up. Give this command the portal's own settings.",
  );
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, 'postgres'))) {
    throw existsSync(join(settings.dataDir, 'pglite'))
      ? new PlainError('A demo on PGlite cannot be backed up.')
      : nothing;
  }
  const stores = await openStores(settings, cleanup);
  const pgDump = await findClient('pg_dump', stores, settings, cleanup);

  const snapshot = await openSnapshot(stores.db);
  const takenAt = new Date().toISOString();
  const migrations = await ranMigrations(snapshot);
  if (migrations.length === 0) throw nothing;
  refuseNewer('The database', migrations, stores.db.migrations);
  const files = await snapshot.find(StoredFile, { select: { id: true, size: true } });
  const dump = await scratchDump(cleanup);
  console.error('Reading the database');
  const counts = await dumpSnapshot(pgDump, snapshot, dump);
  await snapshot.queryRunner?.commitTransaction();

  const { size } = await stat(dump);
  const missing: string[] = [];
  const manifest = (): Manifest => ({
    takenAt,
    migrations,
    ...counts,
    files: files.length - missing.length,
    missing,
  });
  async function* entries() {
    yield* keys;
    yield { name: entryNames.database, size, content: createReadStream(dump) };
    yield* fileEntries(stores.storage, files, missing);
    yield entryOf(entryNames.manifest, Buffer.from(JSON.stringify(manifest(), null, 2)));
  }
  // Under another name until it is whole, so that no half of one is ever taken for a backup.
  const draft = `${path}.${process.pid}.partial`;
  cleanup.add(() => rm(draft, { force: true }));
  await withProgress(
    'Writing',
    files.reduce((sum, file) => sum + file.size, size),
    (onProgress) =>
      writeArchive(draft, entries(), { passphrase: settings.backupPassphrase, onProgress }),
  );
  await rename(draft, path);
  await flushFolder(dirname(path));

  const secrecy = settings.backupPassphrase ? 'encrypted' : 'not encrypted';
  console.log(`Wrote ${path} (${secrecy}): ${describe(manifest())}.`);
  const details = { ...counts, missing: missing.length };
  await audit(stores.db.manager, hearth, { action: 'backup.create', details });
  if (missing.length > 0) {
    throw new PlainError(
      `The storage lacks ${missing.length} of ${files.length} files, such as ${missing[0]}, so the backup does too. Check DATA_DIR and the S3 settings.`,
    );
  }
}
