import { accountPaths } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { ALERT_HOURS, StoredNotice, type Alert } from '@hearth/server/notices';
import { enqueue, type OutboxEntry } from '@hearth/server/outbox';
import { translatorOf, type Platform } from '@hearth/server/platform';
import { subHours } from 'date-fns/subHours';
import { IsNull, MoreThan } from 'typeorm';

/**
 * What a push or a text is to say, and to whom, as things stand now. Nothing if the notice has been read,
 * taken back or has grown old, and nothing yet within quiet hours.
 */
export async function dueAlert(
  { db, settings }: Platform,
  { queue, payload, priority }: OutboxEntry,
) {
  const notice = await db.manager.findOneBy(StoredNotice, {
    id: (payload as Alert).noticeId,
    readAt: IsNull(),
    createdAt: MoreThan(subHours(Date.now(), ALERT_HOURS)),
  });
  if (!notice) return undefined;
  const { id, userId, kind, title, text, urgent, bulk, about } = notice;
  const [person] = await known.recipients.answer(db.manager, { ids: [userId] });
  if (!person || (queue === 'push' ? person.unwantedPush : person.unwantedTexts).includes(kind))
    return undefined;
  if (person.quietUntil && !urgent) {
    const later = { dueAt: person.quietUntil, priority, about: about ?? undefined };
    await enqueue(db.manager, queue, payload, later);
    return undefined;
  }
  const t = translatorOf(person.language ?? 'en');
  return {
    ...{ id, person, urgent, bulk, about, t },
    title: t(title.text, title.values),
    text: text && t(text.text, text.values),
    url: `${settings.publicUrl}${accountPaths.notices}?open=${id}`,
  };
}
