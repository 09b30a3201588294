import type { Actor } from '@hearth/server/access';
import { is, iso, pick, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { auditUser } from '../accounts/users';
import { Passkey } from './passkey.entity';

export const hasPasskey = (db: Db, userId: string) => db.existsBy(Passkey, { userId });

export function listPasskeys(db: Db, userId: string) {
  const passkey = rowsOf(Passkey);
  return readAll(
    db,
    select({
      ...pick(passkey, 'id', 'name'),
      createdAt: iso(passkey.createdAt),
      lastUsedAt: iso(passkey.lastUsedAt),
    })
      .from(passkey)
      .where(is(passkey.userId, userId))
      .orderBy(passkey.createdAt),
  );
}

/** Removes a user's passkeys, or the one that is named, and returns how many. */
export async function removePasskeys(tx: Db, actor: Actor, userId: string, only?: { id: string }) {
  const passkeys = await tx.findBy(Passkey, { ...only, userId });
  for (const { id, name } of passkeys) {
    await tx.delete(Passkey, id);
    await auditUser(tx, actor, userId, 'account.passkey-remove', { passkey: name });
  }
  return passkeys.length;
}
