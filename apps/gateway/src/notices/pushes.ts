import { ECDH } from 'node:crypto';
import type { PushSubscriptionForm } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { isPushService } from '@hearth/server/notices';
import type { Settings } from '@hearth/server/platform';
import type { FindOptionsWhere } from 'typeorm';
import { auditUser } from '../accounts/users';
import { Session } from '../sessions/session.entities';

export async function endPushes(db: Db, which: FindOptionsWhere<Session>): Promise<void> {
  await db.update(Session, which, { pushEndpoint: null, pushKeys: null });
}

function requireUsable(settings: Settings, { endpoint, keys }: PushSubscriptionForm) {
  if (!isPushService(settings, endpoint))
    throw refuse(
      'endpoint',
      'This browser uses a push service that we do not know. Try another browser',
    );
  try {
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
  } catch {
    throw refuse('keys', 'This is not the key of a push subscription');
  }
}

/** A browser's pushes belong to its latest session, so whoever logs in there next does not get another's. */
export async function startPushes(
  tx: Db,
  settings: Settings,
  visit: Visit,
  tokenHash: string,
  subscription: PushSubscriptionForm,
): Promise<void> {
  const { endpoint: pushEndpoint, keys: pushKeys, renew } = subscription;
  requireUsable(settings, subscription);
  await lockFor(tx, pushEndpoint);
  const wasOwn = await tx.existsBy(Session, { pushEndpoint, userId: visit.caller.id });
  await endPushes(tx, { pushEndpoint });
  if (renew && !wasOwn) return;
  await tx.update(Session, { tokenHash }, { pushEndpoint, pushKeys });
  if (!wasOwn) await auditUser(tx, visit, visit.caller.id, 'account.push-on');
}

export async function stopPushes(tx: Db, visit: Visit, tokenHash: string): Promise<void> {
  await endPushes(tx, { tokenHash });
  await auditUser(tx, visit, visit.caller.id, 'account.push-off');
}
