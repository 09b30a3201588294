import type { Delivery } from '@hearth/contracts';
import { sql } from 'kysely';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { select } from '../database/select';
import { and, is, isNull, isSet, or, scalar } from '../database/sql';
import { pick, rowsOf, type Columns } from '../database/tables';
import { OutboxEntry, type Tracking } from './outbox';

/** What the worker found when it last started, since it alone need have SMTP_URL. There is one row. */
@Entity({ schema: 'shared', name: 'mail_server' })
@Check('mail_server_id_check', 'id')
export class MailServer {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('boolean') present!: boolean;
}

/** Null until a worker has started. */
export function mailServerIsThere() {
  const server = rowsOf(MailServer);
  return scalar(select(pick(server, 'present')).from(server));
}

export const hasMailServer = (db: Db) => db.existsBy(MailServer, { present: true });

/** What has become of a mail. Null where an outer join found none. */
export const deliveryState = (
  mail: Columns<{ id: string | null; stopped: string | null; doneAt: Date | null }>,
) => sql<Delivery | null>`CASE WHEN ${mail.id} IS NULL THEN NULL
  WHEN ${mail.stopped} IS NOT NULL THEN ${mail.stopped}
  WHEN ${mail.doneAt} IS NOT NULL THEN 'sent'
  WHEN NOT ${mailServerIsThere()} THEN 'held'
  ELSE 'waiting' END`;

/** Of a mail by its id, or of the newest that someone caused about a record: of several, the least lucky. */
export async function deliveryOf(db: Db, { about, senderId }: Tracking): Promise<Delivery | null> {
  const mail = rowsOf(OutboxEntry);
  const newest = select({ delivery: deliveryState(mail) })
    .from(mail)
    .where(
      and(
        is(mail.queue, 'mail'),
        or(is(mail.id, about), and(is(mail.about, about), is(mail.senderId, senderId))),
      ),
    )
    .orderBy(mail.createdAt, 'desc')
    .orderBy(isNull(mail.stopped))
    .orderBy(isSet(mail.doneAt))
    .limit(1);
  return readValue(db, scalar(newest));
}
