import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sealedSecrets } from '@hearth/gateway';
import { arrayOf, isSet, pick, readValue, rowsOf, select, type Db } from '@hearth/server/database';
import { SealCertificate } from '@hearth/server/outbox';
import { opens, PlainError, seal, type Settings } from '@hearth/server/platform';
import { sql } from 'kysely';
import { keptSecret, readSecret } from '../data-dir/data-dir';
import { KeyCheck } from './key-check';

export const KEY_FILE = 'secret-key';

/** What the database's key is known to open. Before the first start has left its check, that is whatever is sealed. */
async function proofsIn(db: Db): Promise<string[]> {
  const [check, certificate] = [rowsOf(KeyCheck), rowsOf(SealCertificate)];
  const hasChecks = await readValue(db, isSet(sql`to_regclass('shared.key_check')`));
  const checks = hasChecks
    ? await readValue(db, arrayOf(select(pick(check, 'sealed')).from(check)))
    : [];
  if (checks.length > 0) return checks;
  return [
    ...(await readValue(db, arrayOf(select(pick(certificate, 'encrypted')).from(certificate)))),
    ...(await sealedSecrets(db)),
  ];
}

/** What is wrong with a key, if it is not the database's. */
export async function keyFault(db: Db, key: string | undefined, { secretKey, dataDir }: Settings) {
  const proofs = await proofsIn(db);
  if (proofs.every((proof) => key && opens(key, proof))) return undefined;
  const source = secretKey ? 'The setting SECRET_KEY' : join(dataDir, KEY_FILE);
  return key
    ? `${source} is not the key that this database was used with.`
    : `${source} is missing, and SECRET_KEY is not set.`;
}

/** The key that is given, or kept. One is made only for a database that has never had one. */
async function givenKey(db: Db, { secretKey, dataDir }: Settings) {
  if (secretKey) return secretKey;
  return ((await proofsIn(db)).length > 0 ? readSecret : keptSecret)(dataDir, KEY_FILE);
}

/** The right key is never given up for a wrong setting that hides it. */
export async function refuseHiddenKey(db: Db, settings: Settings): Promise<void> {
  const kept = settings.secretKey && (await readSecret(settings.dataDir, KEY_FILE));
  if (!kept || (await keyFault(db, kept, settings))) return;
  throw new PlainError(
    `The setting SECRET_KEY is not this database's key, but ${join(settings.dataDir, KEY_FILE)} is. Remove the setting, or set it to what that file holds.`,
  );
}

export async function recordKey(db: Db, key: string): Promise<void> {
  await db.query('INSERT INTO shared.key_check VALUES (true, $1) ON CONFLICT DO NOTHING', [
    seal(key, 'hearth'),
  ]);
}

/** A portal does not start without its own key. A short command seals nothing that lasts, and runs with any. */
export async function openSecretKey(db: Db, settings: Settings, serving: boolean): Promise<string> {
  const key = await givenKey(db, settings);
  if (!serving) return key ?? randomUUID();
  // Asked again after recording, since another process may have been first with another key.
  if (key && !(await keyFault(db, key, settings))) await recordKey(db, key);
  const fault = await keyFault(db, key, settings);
  if (key && !fault) return key;
  await refuseHiddenKey(db, settings);
  throw new PlainError(
    `${fault} Put the key back: every backup holds it, as keys/secret-key. If it is gone for good, run hearth replace-key.`,
  );
}
