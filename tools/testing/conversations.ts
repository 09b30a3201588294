import { randomUUID } from 'node:crypto';
import { eventually } from './eventually';

/** Starts a thread in a family's home: by default, a message from that family to its worker. */
export async function startThread(family, body = {}, who = family) {
  const id = randomUUID();
  const request = { id, kind: 'message', description: 'Hello', ...body };
  const { status, body: sent } = await who.post(`${family.home}/requests`, request);
  if (status !== 201) throw new Error(sent.detail);
  const path = `${family.home}/requests/${id}`;
  return {
    id,
    path,
    sent,
    reply: async (author, text = 'And another thing', more = {}) =>
      (await author.post(`${path}/replies`, { id: randomUUID(), text, ...more })).body,
    close: (worker, more = {}) =>
      worker.post(`${path}/outcome`, { id: randomUUID(), status: 'done', ...more }),
  };
}

const DUE = `payload ->> 'name' = 'request.answer-due' AND payload #>> '{data,id}' = $1 AND done_at IS NULL`;

/** Runs what was set for the end of a thread's promises, without making the present one pass. */
export async function runTimers(portal, { id }) {
  await portal.query(`UPDATE shared.outbox SET due_at = now() WHERE ${DUE}`, [id]);
  await eventually(async () => {
    if ((await portal.query(`SELECT FROM shared.outbox WHERE ${DUE}`, [id])).length > 0)
      throw new Error('The promise has not been looked at yet');
  });
}

/** As if the time that the family was promised had come. */
export async function passPromise(portal, thread) {
  await portal.query(
    `UPDATE shared.requests SET answer_by = now() - interval '1 minute' WHERE id = $1 AND answer_by IS NOT NULL`,
    [thread.id],
  );
  await runTimers(portal, thread);
}
