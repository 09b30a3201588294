import { randomUUID } from 'node:crypto';
import { day } from './placing';

/** What a family, or one of the staff, does on a child's calendar. Days count from today. */
export function calendarOf(who, childId) {
  const { providerId } = who.session;
  const path = `/children${providerId ? `/providers/${providerId}` : ''}/children/${childId}`;
  const read = () => who.read(`${path}/calendar?from=${day(-60)}&days=366`);
  const entries = async () => (await read()).entries.filter(({ kind }) => kind !== 'Court');
  const on = async (days) => (await entries()).find(({ date }) => date === day(days));

  /** Like the screen, it takes the siblings along. */
  async function put(days, part, bodyOf) {
    const entry = await on(days);
    const alongWith = entry.siblings.map(({ id, version }) => ({ id, version }));
    const body = { version: entry.version, alongWith, ...bodyOf(entry) };
    return who.put(`${path}/appointments/${entry.id}${part}`, body);
  }
  return {
    ...{ path, read, entries, on },
    add: (days, more = {}) =>
      who.post(`${path}/appointments`, {
        id: randomUUID(),
        kind: 'Family visit',
        date: day(days),
        ...more,
      }),
    change: (days, more) =>
      put(days, '', ({ kind, date, time, who, place, driver, notes, series }) => ({
        ...{ kind, date, time, who, place, driver, notes },
        ...{ repeats: series !== null, ...series, ...more },
      })),
    mark: (days, attendance, more = {}) =>
      put(days, '/attendance', ({ outcome }) => ({ attendance, outcome, ...more })),
    remove: (days, more = {}) => put(days, '/removal', () => ({ removed: true, ...more })),
  };
}
