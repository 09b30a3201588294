import { forgetUnreadableSecrets } from '@hearth/gateway';
import { hearth } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { isServed, isSet, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { OutboxEntry, payloadText, SealCertificate } from '@hearth/server/outbox';
import { opens, PlainError } from '@hearth/server/platform';
import { keptSecret, noPortal, privateDatabaseIn } from '../data-dir/data-dir';
import { KEY_FILE, keyFault, recordKey, refuseHiddenKey } from '../keys/secret-key';
import type { Invocation } from '../platform/invocation';
import { openPlatform } from '../platform/open-platform';

async function dropUnreadableLinks(tx: Db, key: string): Promise<number> {
  const entry = rowsOf(OutboxEntry);
  const token = payloadText(entry, 'sealedToken');
  const mail = await readAll(
    tx,
    select({ id: entry.id, sealed: token.$notNull() }).from(entry).where(isSet(token)),
  );
  const ids = mail.filter(({ sealed }) => !opens(key, sealed)).map(({ id }) => id);
  const [dropped] = await tx.query<[{ unsent: boolean }[]]>(
    'DELETE FROM shared.outbox WHERE id = ANY($1) RETURNING done_at IS NULL AS unsent',
    [ids],
  );
  return dropped.filter(({ unsent }) => unsent).length;
}

/** Makes the present key, or a new one, the database's. What only the lost key could open is given up. */
export async function replaceKey(invocation: Invocation): Promise<void> {
  const { settings, print } = invocation;
  if (!settings.databaseUrl && !privateDatabaseIn(settings.dataDir))
    throw noPortal(settings.dataDir);
  const { db, secretKey } = (await openPlatform(invocation)).platform;
  if (!(await keyFault(db.manager, secretKey, settings)))
    return print.log('The key is the right one, so nothing was changed.');
  await refuseHiddenKey(db.manager, settings);
  if (await isServed(db.manager))
    throw new PlainError(
      'A part of the portal is running, and still has the key. Use its settings.',
    );

  const key = settings.secretKey ?? (await keptSecret(settings.dataDir, KEY_FILE));
  const { logins, links } = await db.transaction(async (tx) => {
    const [certificate] = await tx.find(SealCertificate);
    if (certificate && !opens(key, certificate.encrypted)) await tx.clear(SealCertificate);
    const details = {
      logins: await forgetUnreadableSecrets(tx, key),
      links: await dropUnreadableLinks(tx, key),
    };
    await tx.query('DELETE FROM shared.key_check');
    await recordKey(tx, key);
    await audit(tx, hearth, { action: 'settings.update', section: 'secret key', details });
    return details;
  });
  print.log(
    [
      'The portal has a new key. Take a backup.',
      `Logins whose two-step sign-in is now off, and who are told by email: ${logins}`,
      `Unsent invitations and reset links, which must be sent again: ${links}`,
    ].join('\n'),
  );
}
