import { stat, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { hearth } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { isServed, refuseNewer, type Db } from '@hearth/server/database';
import { scratchFile } from '@hearth/server/files';
import { PlainError } from '@hearth/server/platform';
import { replaceSecret } from '../data-dir/data-dir';
import { KEY_FILE } from '../keys/secret-key';
import type { Invocation } from '../platform/invocation';
import { openStoresDirectly } from '../platform/open-stores';
import { schemas } from '../services';
import { readArchive } from './archive';
import { describe, entryNames, fileIdOf, manifestSchema } from './contents';
import { findClient, listTables, loadDump } from './dump';
import { withProgress } from './progress';

interface RestoreOptions {
  path: string;
  check: boolean;
  overwrite: boolean;
}

async function readBackup(
  title: string,
  path: string,
  invocation: Invocation,
  take: Parameters<typeof readArchive>[1],
) {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new PlainError(`There is no file ${path}.`);
  const passphrase = invocation.settings.backupPassphrase;
  await withProgress(invocation, title, file.size, (onProgress) =>
    readArchive(path, take, { passphrase, onProgress }),
  );
}

const skip = (content: AsyncIterable<Uint8Array>) =>
  Readable.from(content).forEach(() => undefined);

/** Reads the whole archive, and keeps all but its files. Without `dump`, the database is not kept either. */
async function checkBackup(path: string, invocation: Invocation, dump?: FileHandle) {
  const small = new Map<string, Buffer>();
  await readBackup('Checking', path, invocation, async (name, content) => {
    if (name === entryNames.database) return dump ? writeFile(dump, content) : skip(content);
    const bytes = await buffer(content);
    if (!fileIdOf(name)) small.set(name, bytes);
  });
  const { data: manifest } = manifestSchema.safeParse(
    JSON.parse(String(small.get(entryNames.manifest) ?? null)),
  );
  const secretKey = small.get(entryNames.secretKey)?.toString();
  if (!manifest || !secretKey) throw new PlainError(`${path} is not a Hearth backup.`);
  const known = schemas.flatMap(({ migrations }) => migrations.map((Migration) => new Migration()));
  refuseNewer('The backup', manifest.migrations, known);
  if (manifest.missing.length > 0)
    invocation.print.error(
      `Note: ${manifest.missing.length} files were already missing when it was taken.`,
    );
  return { manifest, secretKey, certificate: small.get(entryNames.certificate) };
}

export const readManifest = async (path: string, invocation: Invocation) =>
  (await checkBackup(path, invocation)).manifest;

async function refuseIfInUse(db: Db, overwrite: boolean): Promise<void> {
  if (await isServed(db))
    throw new PlainError(
      'The portal is running on this database. Stop every part of it first, and restart any pooler in between.',
    );
  if (!overwrite && (await listTables(db)).length > 0) {
    throw new PlainError(
      'This database is not empty, so nothing was changed. To replace all that is in it, add --overwrite.',
    );
  }
}

export async function restore(
  { path, check, overwrite }: RestoreOptions,
  invocation: Invocation,
): Promise<void> {
  const { settings, cleanup, print } = invocation;
  const dump = await scratchFile();
  cleanup.add(dump.close);
  const { manifest, secretKey, certificate } = await checkBackup(path, invocation, dump.writer);
  if (check && (manifest.wrongKey || manifest.missing.length > 0))
    throw new PlainError(
      `The backup can be restored, but it is incomplete: ${describe(manifest)}.`,
    );
  if (check) return print.log(`The backup is sound: ${describe(manifest)}.`);
  if (!manifest.wrongKey && settings.secretKey && settings.secretKey !== secretKey) {
    throw new PlainError(
      'The backup was made with another SECRET_KEY. Restore without that setting, and then set it to what DATA_DIR/secret-key holds.',
    );
  }

  const stores = await openStoresDirectly(invocation);
  await refuseIfInUse(stores.db.manager, overwrite);
  const psql = await findClient('psql', stores, settings, cleanup);
  // Files first: nothing names them until the database is there, and an id is never used twice.
  await readBackup('Restoring files', path, invocation, async (name, content) => {
    const id = fileIdOf(name);
    await (id ? stores.storage.write(id, Readable.from(content)) : skip(content));
  });
  await refuseIfInUse(stores.db.manager, overwrite);
  print.error('Restoring the database');
  await loadDump(psql, dump.reader);
  await audit(stores.db.manager, hearth, {
    action: 'backup.restore',
    details: { takenAt: manifest.takenAt },
  });

  const { dataDir } = settings;
  if (!settings.secretKey && !manifest.wrongKey)
    await replaceSecret(dataDir, KEY_FILE, Buffer.from(secretKey));
  if (certificate) await replaceSecret(dataDir, 'seal-certificate.p12', certificate);
  print.log(`Restored ${describe(manifest)}.`);
  if (certificate)
    print.log(`The file for SEAL_CERTIFICATE is ${join(dataDir, 'seal-certificate.p12')}.`);
}
