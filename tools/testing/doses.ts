import { randomUUID } from 'node:crypto';

export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

/** Adds an order as staff. `give` records a dose of it in a family's home, and answers with the entry's id too. */
export async function prescribe(staff, childId, values) {
  const id = randomUUID();
  const list = `/children/children/${childId}/medications`;
  const { status, body } = await staff.post(list, { id, ...values });
  if (status !== 201) throw new Error(JSON.stringify(body));
  return { id, path: `${list}/${id}`, give: giving(childId, id) };
}

export const dosesOf = ({ session }) => `/children/providers/${session.providerId}/doses`;

export const giving = (childId, orderId) => async (family, more) => {
  const dose = { id: randomUUID(), childId, orderId, at: hoursAgo(0), outcome: 'Given', ...more };
  return { ...(await family.post(dosesOf(family), dose)), id: dose.id };
};
