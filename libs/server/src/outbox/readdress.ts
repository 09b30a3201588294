import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { isInside } from './mail';

/** Another login may keep the address. Then only what this one asked for is its own. */
const OWED_TO = `queue = 'mail' AND done_at IS NULL AND payload ->> 'to' = $2 AND NOT payload ? 'sealedToken'
  AND ((about = $1 AND sender_id = $1) OR NOT EXISTS (SELECT FROM gateway.published_users WHERE email = $2 AND id <> $1))`;

/** Unsent mail follows a login to its new address. What was written for the agency's domains does not leave them. */
export async function readdressMail(tx: Db, userId: string, from: string, to: string | null) {
  const { mailDomains } = await agencySettings(tx);
  if (!to || (isInside(mailDomains, from) && !isInside(mailDomains, to))) {
    await tx.query(`DELETE FROM shared.outbox WHERE ${OWED_TO}`, [userId, from]);
    return;
  }
  await tx.query(
    `UPDATE shared.outbox SET payload = payload || jsonb_build_object('to', $3::text),
       due_at = now(), stopped = NULL, failing_since = NULL WHERE ${OWED_TO}`,
    [userId, from, to],
  );
}
