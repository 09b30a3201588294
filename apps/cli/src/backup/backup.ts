import { existsSync } from 'node:fs';
import { readFile, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { hearth } from '@hearth/server/access';
import { AgencySettings } from '@hearth/server/agency';
import { audit, headText, readHead } from '@hearth/server/audit';
import {
  pick,
  ranMigrations,
  readOne,
  refuseNewer,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import {
  flushFolder,
  holdFiles,
  scratchFile,
  StoredFile,
  type Storage,
} from '@hearth/server/files';
import { PlainError, type Settings } from '@hearth/server/platform';
import type { DataSource } from 'typeorm';
import { noPortal, privateDatabaseIn, readSecret } from '../data-dir/data-dir';
import { KEY_FILE, keyFault } from '../keys/secret-key';
import type { Invocation } from '../platform/invocation';
import { openStoresDirectly } from '../platform/open-stores';
import { entryOf, writeArchive } from './archive';
import { describe, entryNames, type Manifest } from './contents';
import { draftOf } from './drafts';
import { dumpSnapshot, findClient } from './dump';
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

async function readKeys({ secretKey, dataDir, databaseUrl, sealCertificate }: Settings) {
  const key = secretKey ?? (await readSecret(dataDir, KEY_FILE));
  if (!key && !databaseUrl && !privateDatabaseIn(dataDir)) throw noPortal(dataDir);
  if (!key) {
    throw new PlainError(
      `${join(dataDir, KEY_FILE)} is missing, and SECRET_KEY is not set. Give this command the portal's own settings, or put the key back.`,
    );
  }
  const keys = [entryOf(entryNames.secretKey, Buffer.from(key))];
  if (sealCertificate) keys.push(entryOf(entryNames.certificate, await readFile(sealCertificate)));
  return { key, keys };
}

/** The database as it is now, with every file of that moment kept in place until the command ends. */
async function openSnapshot(db: DataSource): Promise<Db> {
  const connection = db.createQueryRunner();
  await holdFiles(connection.manager);
  await connection.startTransaction('REPEATABLE READ');
  return connection.manager;
}

/** A database that has yet to be migrated may have no chain. */
async function auditHeadIn(db: Db): Promise<string | undefined> {
  const [{ chained }] = await db.query<[{ chained: boolean }]>(
    `SELECT to_regclass('shared.audit_chain') IS NOT NULL AS chained`,
  );
  const head = chained ? await readHead(db) : undefined;
  return head && headText(head);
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
export async function backUp(
  { given, unencrypted }: { given: string; unencrypted: boolean },
  invocation: Invocation,
): Promise<void> {
  const { settings: configured, cleanup, print } = invocation;
  const settings = unencrypted ? { ...configured, backupPassphrase: undefined } : configured;
  const path = await destination(given, settings);
  const { key, keys } = await readKeys(settings);
  const nothing = new PlainError(
    "There is no portal to back up. Give this command the portal's own settings.",
  );
  const database = settings.databaseUrl ?? privateDatabaseIn(settings.dataDir);
  if (!database) throw nothing;
  if (database === 'pglite') throw new PlainError('A demo on PGlite cannot be backed up.');
  const stores = await openStoresDirectly(invocation);
  const pgDump = await findClient('pg_dump', stores, settings, cleanup);

  const snapshot = await openSnapshot(stores.db);
  const takenAt = new Date().toISOString();
  const migrations = await ranMigrations(snapshot);
  if (migrations.length === 0) throw nothing;
  refuseNewer('The database', migrations, stores.db.migrations);
  // Not the whole entity, which may have columns that this database has yet to get.
  const agency = rowsOf(AgencySettings);
  const { demo } = await readOne(snapshot, select(pick(agency, 'demo')).from(agency));
  if (!demo && !unencrypted && !settings.backupPassphrase) {
    throw new PlainError(
      "This backup would hold children's records in plain. Set BACKUP_PASSPHRASE, or add --unencrypted.",
    );
  }
  const wrongKey = await keyFault(snapshot, key, settings);
  const auditHead = await auditHeadIn(snapshot);
  const files = await snapshot.find(StoredFile, { select: { id: true, size: true } });
  const dump = await scratchFile();
  cleanup.add(dump.close);
  print.error('Reading the database');
  const counts = await dumpSnapshot(pgDump, snapshot, dump.writer);
  await snapshot.queryRunner?.commitTransaction();

  const { size } = await dump.reader.stat();
  const missing: string[] = [];
  const manifest = (): Manifest => ({
    takenAt,
    migrations,
    ...counts,
    files: files.length - missing.length,
    missing,
    auditHead,
    ...(wrongKey && { wrongKey: true }),
  });
  async function* entries() {
    yield* keys;
    yield { name: entryNames.database, size, content: dump.reader.createReadStream() };
    yield* fileEntries(stores.storage, files, missing);
    yield entryOf(entryNames.manifest, Buffer.from(JSON.stringify(manifest(), null, 2)));
  }
  const draft = await draftOf(path, settings.dataDir, cleanup);
  await withProgress(
    invocation,
    'Writing',
    files.reduce((sum, file) => sum + file.size, size),
    (onProgress) =>
      writeArchive(draft, entries(), { passphrase: settings.backupPassphrase, onProgress }),
  );
  // A name that was chosen here says when a backup has failed, so that it is not taken for the newest good one.
  const failed = (wrongKey || missing.length > 0) && path !== resolve(given);
  const written = failed ? path.replace(/\.tar\.gz(\.age)?$/, '-incomplete$&') : path;
  await rename(draft, written);
  await flushFolder(dirname(path));

  const secrecy = settings.backupPassphrase ? 'encrypted' : 'not encrypted';
  print.log(`Wrote ${written} (${secrecy}): ${describe(manifest())}.`);
  if (auditHead) print.log(`The audit trail's head: ${auditHead}`);
  if (missing.length > 0) {
    throw new PlainError(
      `The storage lacks ${missing.length} of ${files.length} files, such as ${missing[0]}, so the backup does too. Check DATA_DIR and the S3 settings.`,
    );
  }
  if (wrongKey) throw new PlainError(`${wrongKey} So the backup lacks the right one.`);
  await audit(stores.db.manager, hearth, { action: 'backup.create', details: counts });
}
