import { accountPaths } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { ALERT_HOURS, StoredNotice, type Alert } from '@hearth/server/notices';
import { enqueue, type OutboxEntry } from '@hearth/server/outbox';
import { translatorOf, type Platform } from '@hearth/server/platform';
import { subHours } from 'date-fns/subHours';
import { In, IsNull, MoreThan } from 'typeorm';

/**
 * What a push or a text is to say, and to whom, as things stand now. Nothing if the notice has been read,
 * taken back or has grown old, and nothing yet within quiet hours.
 */
export async function dueAlert(
  { db, settings }: Platform,
  { queue, payload, priority }: OutboxEntry,
) {
  const notices = await db.manager.findBy(StoredNotice, {
    id: In((payload as Alert).noticeIds),
    readAt: IsNull(),
    createdAt: MoreThan(subHours(Date.now(), ALERT_HOURS)),
  });
  const people = await known.recipients.answer(db.manager, {
    ids: notices.map(({ userId }) => userId),
  });
  const [first] = notices
    .flatMap((notice) => {
      const person = people.find(({ id }) => id === notice.userId);
      const unwanted = queue === 'push' ? person?.unwantedPush : person?.unwantedTexts;
      if (!person || unwanted?.includes(notice.kind) || (queue === 'text' && !person.number))
        return [];
      return { notice, person, dueAt: notice.urgent ? null : person.quietUntil };
    })
    .toSorted((a, b) => Number(a.dueAt) - Number(b.dueAt));
  if (!first) return undefined;
  const { notice, person, dueAt } = first;
  const { id, title, text, urgent, bulk, about } = notice;
  if (dueAt) {
    await enqueue(db.manager, queue, payload, { dueAt, priority, about: about ?? undefined });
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
