import { randomUUID } from 'node:crypto';
import { borrowPortal, eventually, files, startMailServer } from '@hearth/testing';

const DANA = 'dana.whitfield@agency.example';
let portal, mail, admin, foster;
beforeEach(async () => {
  portal = await borrowPortal();
  mail = portal.mail;
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterEach(() => mail.stop());

async function replaceServer(options) {
  await mail.stop();
  mail = await startMailServer(Number(new URL(mail.url).port), options);
}
const write = async (more) =>
  (
    await foster.post(`${foster.home}/requests`, {
      id: randomUUID(),
      kind: 'message',
      description: 'Hello',
      ...more,
    })
  ).body;
const pdfOf = async (bytes) =>
  (
    await foster.upload(
      `${foster.home}/files`,
      'Lease.pdf',
      Buffer.concat([files.pdf, Buffer.alloc(bytes, ' ')]),
    )
  ).body.id;
const failed = (expected) =>
  eventually(async () => {
    const { items } = (await admin.read('/system')).failed;
    expect(items).toMatchObject(expected);
    return items;
  });
const deliveryOf = async ({ id }) => (await foster.read(`/mail?about=${id}`)).delivery;
const systemTodos = async (who = admin) =>
  (await who.read('/work-queue?kind=system')).items.map(({ title }) => title.text);
const refusalOfDana = async () =>
  (await admin.read('/staff-users?search=whitfield')).items[0].refusal;

test('a refusal is final, shows on the login, and can be retried', async () => {
  mail.unknown.add(DANA);
  const request = await write();
  const [{ id }] = await failed([{ about: DANA, failures: 1, nextTryAt: null, dismissible: true }]);
  expect(await refusalOfDana()).toContain('550 No such mailbox');
  expect(await systemTodos()).toEqual(['Retry or dismiss failed mail and jobs']);
  expect(await systemTodos(await portal.as('field'))).toEqual([]);

  mail.unknown.clear();
  await portal.query('UPDATE shared.outbox SET due_at = now() WHERE id = $1', [id]);
  await mail.awaited(DANA, (await write()).reference);
  expect([mail.about(request.reference), await deliveryOf(request)]).toEqual([[], 'refused']);

  await admin.post(`/system/jobs/${id}/retry`);
  await mail.awaited(DANA, request.reference);
  expect([await refusalOfDana(), await systemTodos()]).toEqual([null, []]);
});

test.each([
  ['dana.new@agency.example', 'sent'],
  ['dana@elsewhere.example', null],
])('refused mail never goes to an address that was corrected to %s', async (email, delivery) => {
  mail.unknown.add(DANA);
  const request = await write();
  await failed([{ about: DANA, nextTryAt: null }]);
  mail.unknown.clear();
  const { id, version, username, name, roles } = (await admin.read('/staff-users?search=whitfield'))
    .items[0];
  expect(
    (await admin.put(`/staff-users/${id}`, { version, username, name, roles, email })).status,
  ).toBe(200);
  await admin.post('/system/jobs/retry');
  await eventually(async () => expect(await deliveryOf(request)).toBe(delivery));
  expect(mail.about(request.reference).map(({ to }) => to)).toEqual(delivery ? [email] : []);
});

test('a dismissed mail leaves the list, once, and is never called sent', async () => {
  mail.unknown.add(DANA);
  const request = await write();
  const [{ id }] = await failed([{ nextTryAt: null }]);
  const dismiss = async () => (await admin.post(`/system/jobs/${id}/dismiss`)).status;
  expect([await dismiss(), await dismiss()]).toEqual([204, 204]);
  await failed([]);
  expect(await deliveryOf(request)).toBe('refused');
  expect((await admin.post(`/system/jobs/${id}/retry`)).status).toBe(404);
  expect(await portal.query(`SELECT FROM shared.audit WHERE action = 'job.dismiss'`)).toHaveLength(
    1,
  );
});

test('a passing fault backs off, is given up after three days, and Retry all begins anew', async () => {
  const busy = Object.assign(new Error('Try later'), { responseCode: 451 });
  await replaceServer({ onRcptTo: (_to, _session, done) => done(busy) });
  const request = await write();
  const [{ id }] = await failed([{ nextTryAt: expect.any(String), dismissible: false }]);
  expect((await admin.post(`/system/jobs/${id}/dismiss`)).status).toBe(409);
  const age = (since) =>
    eventually(async () =>
      expect(
        await portal.query(
          `UPDATE shared.outbox SET failures = 20, failing_since = now() - $2::interval, due_at = now()
           WHERE id = $1 AND cut_off = 0 AND (failures > 20 OR due_at BETWEEN now() + '0.5 s' AND now() + '17 s') RETURNING id`,
          [id, since],
        ),
      ).toHaveLength(1),
    );
  await age('71 hours');
  const [{ nextTryAt }] = await failed([{ failures: 21 }]);
  expect(Math.round((Date.parse(nextTryAt) - Date.now()) / 300_000)).toBe(3);
  await age('73 hours');
  await failed([{ failures: 21, nextTryAt: null }]);
  expect(await deliveryOf(request)).toBe('failed');

  await replaceServer();
  await admin.post('/system/jobs/retry');
  await mail.awaited(DANA, request.reference);
});

test('a job that takes its process down with it is given up, and an event cannot be dismissed', async () => {
  await portal.query(
    `INSERT INTO shared.outbox (id, queue, payload, cut_off) VALUES (gen_random_uuid(), 'forms', '{"name": "any", "data": {}}', 10)`,
  );
  await failed([
    { lastError: expect.stringContaining('10 tries'), nextTryAt: null, dismissible: false },
  ]);
});

test.each([
  ['over 10 MB once encoded', 8_000_000, {}],
  ['larger than the server says it takes', 200_000, { size: 100_000 }],
])('a mail that is %s goes with a link', async (_what, bytes, options) => {
  await replaceServer(options);
  const { id, reference } = await write({ fileIds: [await pdfOf(bytes)] });
  const sent = await mail.awaited(DANA, reference);
  expect(sent.attachments).toEqual([]);
  expect(sent.text).toMatch(new RegExp(`could not be attached[^]*/myrequests\\?id=${id}`));
});

test('a mail whose file is gone from the storage goes with a link', async () => {
  const id = randomUUID();
  await portal.query(
    `INSERT INTO shared.files (id, name, content_type, size) VALUES ($1, 'a.pdf', 'application/pdf', 9)`,
    [id],
  );
  await portal.query(
    `INSERT INTO shared.outbox (id, queue, payload) VALUES (gen_random_uuid(), 'mail', $1)`,
    [{ to: DANA, subject: 'Lost', text: 'News', link: '/myrequests', fileIds: [id] }],
  );
  expect((await mail.awaited(DANA, 'Lost')).text).toContain('could not be attached');
});
