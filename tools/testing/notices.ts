import { randomUUID } from 'node:crypto';
import { inEnglish } from '@hearth/contracts';
import { eventually } from './eventually';

/** The titles of someone's unread notices, newest first. */
export const unreadOf = async (who) =>
  (await who.read('/notices')).items
    .filter(({ read }) => !read)
    .map(({ title }) => inEnglish(title.text, title.values));

export const broadcast = (staff, more = {}) =>
  staff.post('/provider-records/broadcasts', { id: randomUUID(), text: 'Ice tonight', ...more });

/** Waits until all that is due has been tried, in every queue but these. */
export const outboxSettled = (portal, but = ['pdf']) =>
  eventually(async () => {
    const owed = await portal.query(
      `SELECT queue FROM shared.outbox WHERE done_at IS NULL AND stopped IS NULL AND queue <> ALL($1)
         AND due_at < now() + interval '61 seconds' AND (failures = 0 OR cut_off > 0)`,
      [but],
    );
    if (owed.length > 0) throw new Error(`Still owed: ${owed.map(({ queue }) => queue)}`);
  });
