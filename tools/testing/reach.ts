import { randomUUID } from 'node:crypto';
import { day } from './placing';

const idsOf = (staff) => staff.map(({ session }) => session.id);

/** Seals a child by client ID, or a home by provider number, to these people. */
export async function sealCase(admin, number, staff = [admin]) {
  const id = randomUUID();
  const body = {
    id,
    of: number.startsWith('C-') ? 'child' : 'home',
    number,
    reason: 'In the news',
    staffIds: idsOf(staff),
  };
  const { status, body: answer } = await admin.post('/sealed-cases', body);
  if (status !== 204) throw new Error(answer.detail);
  return { id, body, lift: () => admin.send('DELETE', `/sealed-cases/${id}`) };
}

/** The demo's `adminstaff`, who is an Admin too from now on. */
export async function secondAdmin(portal) {
  await portal.query(`UPDATE gateway.users SET roles = '{Admin}' WHERE username = 'adminstaff'`);
  return portal.as('adminstaff');
}

/** In place of any absence that the worker has. The days count from today. */
export async function sendAway(worker, cover, from = 0, to = 5) {
  const path = `/team/${worker.session.id}/absence`;
  const end = () => worker.send('DELETE', path);
  await end();
  return {
    ...(await worker.put(path, {
      firstDay: day(from),
      lastDay: day(to),
      coverId: cover.session.id,
    })),
    end,
  };
}

export const openWithReason = (worker, childId, id = randomUUID()) =>
  worker.post('/children/openings', { id, childId, reason: 'On call, and the hospital asks' });

export const queueOf = async (who, kind) => (await who.read(`/work-queue?kind=${kind}`)).items;

/** Where the mail goes about what a family sends: by default, a new message. */
export async function addresseesOf(
  portal,
  family,
  path = `${family.home}/requests`,
  body: object = { kind: 'message', description: 'Hello' },
) {
  const id = randomUUID();
  const { status } = await family.post(path, { id, ...body });
  if (status !== 201) throw new Error(`${path} answered ${status}`);
  const mail = await portal.query(
    `SELECT payload ->> 'to' AS "to" FROM shared.outbox WHERE about = $1`,
    [id],
  );
  return mail.map(({ to }) => to);
}
