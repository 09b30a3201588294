import { sql } from 'kysely';
import { known } from '../access/known';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { execute } from '../database/read';
import { select } from '../database/select';
import { and, compare, exists, is, isNull, not, or } from '../database/sql';
import { rowsOf, type Table } from '../database/tables';
import { isInside } from './mail';
import { OutboxEntry, payloadText } from '../outbox/outbox';

/** Another login may keep the address. Then only what this one asked for is its own. */
function owedTo(mail: Table<OutboxEntry>, userId: string, address: string) {
  const other = rowsOf(known.logins.answer);
  const kept = exists(
    select()
      .from(other)
      .where(and(is(other.email, address), compare(other.id, '<>', userId))),
  );
  return and(
    is(mail.queue, 'mail'),
    isNull(mail.doneAt),
    is(payloadText(mail, 'to'), address),
    isNull(payloadText(mail, 'sealedToken')),
    or(and(is(mail.about, userId), is(mail.senderId, userId)), not(kept)),
  );
}

/** Unsent mail follows a login to its new address. What was written for the agency's domains does not leave them. */
export async function readdressMail(tx: Db, userId: string, from: string, to: string | null) {
  const { mailDomains } = await agencySettings(tx);
  const mail = rowsOf(OutboxEntry);
  const owed = owedTo(mail, userId, from);
  if (!to || (isInside(mailDomains, from) && !isInside(mailDomains, to)))
    return execute(tx, sql`DELETE FROM ${mail} WHERE ${owed}`);
  await execute(
    tx,
    sql`UPDATE ${mail} SET payload = payload || jsonb_build_object('to', ${to}::text), due_at = now(), stopped = NULL, failing_since = NULL WHERE ${owed}`,
  );
}
