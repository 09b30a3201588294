import type { Delivery } from '@hearth/contracts';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import type { Tracking } from './outbox';

/** What the worker found when it last started, since it alone need have SMTP_URL. There is one row. */
@Entity({ schema: 'shared', name: 'mail_server' })
@Check('mail_server_id_check', 'id')
export class MailServer {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('boolean') present!: boolean;
}

/** In SQL. Null until a worker has started. */
export const HAS_MAIL_SERVER = '(SELECT present FROM shared.mail_server)';

export const hasMailServer = (db: Db) => db.existsBy(MailServer, { present: true });

/** What has become of the outbox entry that a query calls `mail`. Null if there is none. */
export const DELIVERY = `CASE
  WHEN mail.id IS NULL THEN NULL
  WHEN mail.stopped IS NOT NULL THEN mail.stopped
  WHEN mail.done_at IS NOT NULL THEN 'sent'
  WHEN NOT ${HAS_MAIL_SERVER} THEN 'held'
  ELSE 'waiting'
END`;

/** Of a mail by its id, or of the newest that someone caused about a record: of several, the least lucky. */
export async function deliveryOf(db: Db, { about, senderId }: Tracking): Promise<Delivery | null> {
  const [mail] = await db.query<{ delivery: Delivery }[]>(
    `SELECT ${DELIVERY} AS delivery FROM shared.outbox mail
     WHERE queue = 'mail' AND (id = $1 OR (about = $1 AND sender_id = $2))
     ORDER BY created_at DESC, stopped IS NULL, done_at IS NOT NULL LIMIT 1`,
    [about, senderId],
  );
  return mail?.delivery ?? null;
}
