import { randomUUID } from 'node:crypto';
import { safetyCheckNames } from '@hearth/forms-contract';
import { day } from './placing';

/** Takes the demo's visits and notes away. */
export const withoutVisits = (portal) =>
  portal.query(`BEGIN; SET LOCAL session_replication_role = replica;
    DELETE FROM forms.follow_ups; DELETE FROM forms.visit_steps; DELETE FROM forms.visits; COMMIT`);

/** What staff do with the visits and notes of one home. Each call answers with the response and the `id`. */
export function visitsOf(providerId) {
  const home = `/forms/providers/${providerId}`;
  const read = (who, id) => who.read(`${home}/visits/${id}/record`);
  const send = async (who, kind, body) => ({
    ...(await who.post(`${home}/${kind}`, body)),
    id: body.id,
  });

  /** By default today's, with each child seen alone. */
  async function filledIn(who, more = {}) {
    const { date = day(0) } = more;
    const { children } = await who.read(`${home}/roster`);
    const there = children.filter(({ stays }) =>
      stays.some(({ beginDate, endDate }) => beginDate <= date && date <= (endDate ?? date)),
    );
    return {
      ...{ id: randomUUID(), date, minutes: 50, place: 'In the home', notice: 'Announced' },
      ...Object.fromEntries(safetyCheckNames.map((name) => [name, 'In order'])),
      seenAlone: there.map(({ id }) => id),
      narrative: 'A quiet afternoon',
      signature: who.session.name,
      ...more,
    };
  }
  const noted = (more) => ({
    ...{ id: randomUUID(), contact: 'Phone call', date: day(0), narrative: 'Asked about camp' },
    ...more,
  });
  return {
    ...{ home, read, filledIn, noted },
    visit: async (who, more) => send(who, 'visits', await filledIn(who, more)),
    note: (who, more) => send(who, 'case-notes', noted(more)),
    list: async (who, search = '') =>
      (await who.read(`${home}/visits?pageSize=200${search}`)).items,
    opens: async (who, id) => (await who.get(`${home}/visits/${id}/record`)).status === 200,
    async act(who, id, action, note, version) {
      const path = ['approve', 'return', 'reopen'].includes(action) ? 'decision' : 'steps';
      version ??= (await read(who, id)).version;
      const body = { id: randomUUID(), version, action, note };
      return (await who.post(`${home}/visits/${id}/${path}`, body)).status;
    },
  };
}
