import { randomUUID } from 'node:crypto';
import { day } from './placing';

export const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

const homeOf = ({ session }) => session.providerId;
const pathOf = (family) => `/children/providers/${homeOf(family)}`;

/** Sends an offer. It answers with the response, and with what a worker and a family can do next. */
export async function offerTo(worker, families, childIds, more = {}) {
  const body = {
    ...{ id: randomUUID(), kind: 'Primary', beginDate: day(0), deadline: inHours(1) },
    children: childIds.map((id) => ({ id, needs: 'Has an inhaler', rate: 3000 })),
    homeIds: families.map(homeOf),
    ...more,
  };
  const { id } = body;
  const path = `/children/offers/${id}`;
  const read = () => worker.read(path);
  const withDeadline = async (hours) => ({
    version: (await read()).version,
    deadline: inHours(hours),
  });
  return {
    ...(await worker.post('/children/offers', body)),
    ...{ id, path, read, sent: body },
    state: async () => (await read()).state,
    seenBy: (family) => family.read(`${pathOf(family)}/offers/${id}`),
    answer: (family, answer, reason?) =>
      family.put(`${pathOf(family)}/offers/${id}/answer`, { answer, reason }),
    call: (family, call) =>
      worker.post(`${path}/calls`, { id: randomUUID(), homeId: homeOf(family), ...call }),
    confirm: (family, who = worker, overrideReason = 'Agreed') =>
      who.post(`${path}/confirmation`, {
        homeId: homeOf(family),
        overrideReason: overrideReason || null,
      }),
    add: (family) => worker.post(`${path}/homes`, { homeIds: [homeOf(family)] }),
    withdraw: () => worker.post(`${path}/withdrawal`),
    move: async (hours) => worker.put(`${path}/deadline`, await withDeadline(hours)),
    reopen: async () => worker.post(`${path}/reopening`, await withDeadline(1)),
  };
}

/** Asks for a respite, whose days count from today. */
export async function askForRespite(family, childIds, from, to, more = {}) {
  const terms = {
    ...{ childIds, beginDate: day(from), beginTime: '17:00', endDate: day(to), endTime: '16:00' },
    ...more,
  };
  const [id, list] = [randomUUID(), `${pathOf(family)}/respite-requests`];
  const path = `${list}/${id}`;
  const read = () => family.read(path);
  const versioned = async (body) => ({ version: (await read()).version, ...body });
  return {
    ...(await family.post(list, { id, ...terms })),
    ...{ id, list, path, read, terms },
    state: async () => (await read()).state,
    change: async (changes) => family.put(path, await versioned({ ...terms, ...changes })),
    cancel: async () => family.post(`${path}/cancellation`, await versioned({})),
    decline: async (worker, reason) => worker.post(`${path}/refusal`, await versioned({ reason })),
    offer: (worker, families, ids = childIds) =>
      offerTo(worker, families, ids, {
        kind: 'Respite',
        requestId: id,
        beginDate: day(from),
        endDate: day(to),
      }),
  };
}

/** The titles of the notices that a person has had about a record, the oldest first. An urgent one ends with "!". */
export const toldOf = async (portal, who, { id }) =>
  (
    await portal.query(
      `SELECT (title ->> 'text') || CASE WHEN urgent THEN '!' ELSE '' END AS title
       FROM shared.notices WHERE user_id = $1 AND about = $2 ORDER BY created_at`,
      [who.session.id, id],
    )
  ).map(({ title }) => title);
