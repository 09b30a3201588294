import { calendarNotices, childPaths } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { findHome } from '@hearth/server/access';
import { notify } from '@hearth/server/notices';
import type { Desk } from './saving';
import { livesIn, type StayingChild } from './standing';
import { hasOn } from './whose-days';

const titles = {
  added: { text: 'An appointment or visit was added' },
  changed: { text: 'An appointment or visit has changed' },
  canceled: { text: 'An appointment or visit was canceled' },
  missed: { text: 'An appointment or visit was missed' },
  removed: { text: 'An appointment or visit was removed' },
};

/** Tells each other home that has one of the children on one of the days and, of what a family did, the worker. */
export async function tellOthers(
  { tx, visit: { caller }, home }: Desk,
  news: keyof typeof titles,
  children: StayingChild[],
  { id, date, days = [] }: { id: string; date: string; days?: string[] },
) {
  const noticeOf = (child: StayingChild, day: string, more = '') => ({
    kind: calendarNotices,
    title: titles[news],
    text: { text: '{{date, day}}', values: { date: day } },
    link: `${childPaths.calendar}?child=${child.id}&month=${day.slice(0, 7)}${more}`,
    about: id,
    senderId: caller.id,
  });
  const told = new Set([caller.providerId, null]);
  for (const child of children)
    for (const { providerId } of child.stays.filter(({ current }) => current)) {
      const day = [date, ...days].find((one) => hasOn(child.stays, providerId, one));
      if (!day || !providerId || told.has(providerId)) continue;
      told.add(providerId);
      await notify(tx, { family: providerId }, noticeOf(child, day));
    }

  const [child] = children;
  if (isAgency(caller) || !child) return;
  const ownHomeId = child.stays.find(({ providerId }) => livesIn(child, providerId))?.providerId;
  const worker = ownHomeId && ownHomeId !== home?.id ? await findHome(tx, ownHomeId) : home;
  const childIds = children.map((one) => one.id);
  if (worker)
    await notify(tx, { worker, childIds }, noticeOf(child, date, `&provider=${worker.id}`));
}
