import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';

/** A date so many days from today. */
export const day = (days) => addDays(dateIn('America/Chicago'), days);

/** What a worker does to one child's stays. Each call answers with the response and the stay's `id`. */
export function caseOf(worker, childId) {
  const path = `/children/children/${childId}`;
  const list = async (name) => (await worker.read(`${path}/${name}?pageSize=200`)).items;
  const stay = async (id) =>
    [...(await list('placements')), ...(await list('respites'))].find((one) => one.id === id);
  const summary = () => worker.read(`${path}/summary`);

  async function start(family, more) {
    const { providerId } = family.session;
    const body = { id: randomUUID(), providerId, overrideReason: 'Agreed', ...more };
    return { ...(await worker.post(`${path}/placements`, body)), id: body.id };
  }
  async function step(id, name, more) {
    const { version } = await stay(id);
    return worker.post(`${path}/placements/${id}/${name}`, { version, ...more });
  }
  return {
    ...{ id: childId, path, list, stay, summary },
    place: async (family, more) =>
      start(family, {
        kind: 'Primary',
        beginDate: day(0),
        replaces: (await summary()).placementId,
        ...more,
      }),
    book: (family, from, to, more) =>
      start(family, { kind: 'Respite', beginDate: day(from), endDate: day(to), ...more }),
    end: (id, more) => step(id, 'end', { endDate: day(0), ...more }),
    undo: (id, more) => step(id, 'end', { endDate: day(0), mistaken: true, ...more }),
    reopen: (id) => step(id, 'reopening'),
    async correct(id, more) {
      const { version, beginDate, levelOfCare, rate } = await stay(id);
      return worker.put(`${path}/placements/${id}`, {
        version,
        beginDate,
        levelOfCare,
        rate,
        ...more,
      });
    },
    edit: async (changes) =>
      worker.patch(path, { version: (await worker.read(path)).version, ...changes }),
    /** Whether a family can open the record. */
    opensTo: async (family) =>
      (await family.get(`/children/providers/${family.session.providerId}/children/${childId}`))
        .status === 200,
  };
}

/** Moves all of a child's stays into the past, as if so many days had gone by. */
export const passDays = (portal, childId, days) =>
  portal.query(
    `UPDATE children.placements SET begin_date = begin_date - $2::int, end_date = end_date - $2::int,
       planned_end = planned_end - $2::int WHERE child_id = $1`,
    [childId, days],
  );
