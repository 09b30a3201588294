import { randomUUID } from 'node:crypto';
import { eventually, files, ownProcess, startMailServer, startPortal } from '@hearth/testing';

let mail, portal, foster, field;
beforeAll(async () => {
  mail = await startMailServer();
  portal = await startPortal({
    settings: { SMTP_URL: mail.url, LOG_LEVEL: 'info' },
    how: ownProcess(),
  });
  [foster, field] = [await portal.as('foster'), await portal.as('field')];
});
afterAll(async () => {
  await portal.stop();
  await mail.stop();
});

const message = (description, more) => ({
  id: randomUUID(),
  kind: 'message',
  description,
  ...more,
});
const ask = async (body, who = foster, home = foster.home) =>
  (await who.post(`${home}/requests`, body)).body;

/** Everything that was mailed about a request, once nothing is left to send. */
async function mailAbout({ reference }) {
  await eventually(async () =>
    expect(
      await portal.query(
        "SELECT FROM shared.outbox WHERE done_at IS NULL AND due_at < now() + interval '1 hour'",
      ),
    ).toEqual([]),
  );
  return mail.about(reference);
}

test("the home's current worker gets the text as typed, the file and a link", async () => {
  const text = 'Zoë said <b>hi</b>\nBcc: someone@elsewhere.example';
  const file = (await foster.upload(`${foster.home}/files`, 'Lease.pdf', files.pdf)).body;
  const request = await ask(message(text, { fileIds: [file.id] }));
  const [sent, ...others] = await mailAbout(request);
  expect(others).toEqual([]);
  expect(sent.to).toBe('dana.whitfield@agency.example');
  expect(sent.html).toBe(false);
  expect(sent.text).toContain(text);
  expect(sent.text).toContain(
    `${portal.url}/myrequests?id=${request.id}&provider=${foster.session.providerId}`,
  );
  expect(sent.attachments).toMatchObject([{ filename: 'Lease.pdf', content: files.pdf }]);
});

test('replies are mailed too, and an address outside the agency gets only a notice', async () => {
  const request = await ask(message('About Mateo'));
  const reply = (who, text) =>
    who.post(`${foster.home}/requests/${request.id}/replies`, { id: randomUUID(), text });
  await reply(field, 'Mateo is fine');
  await reply(foster, 'Thank you');
  const sent = await mailAbout(request);
  const toFamily = mail.about('Dana answered you').filter(({ text }) => text.includes(request.id));
  expect(toFamily).toMatchObject([{ to: 'grace.okafor@family.example' }]);
  expect(toFamily[0].subject + toFamily[0].text).not.toMatch(/Mateo|Okafor/);
  expect(sent.filter(({ text }) => text.includes('Thank you'))).toMatchObject([
    { to: 'dana.whitfield@agency.example' },
  ]);
});

test("a home without a worker writes to the agency's inbox", async () => {
  const [{ id }] = (await field.read('/provider-records/providers?search=yoder')).items;
  const request = await ask(message('Phoned in'), field, `/provider-records/providers/${id}`);
  expect(await mailAbout(request)).toMatchObject([{ to: 'families@agency.example' }]);
});

test('a double tap is one request and one email', async () => {
  const body = message('Tapped twice');
  const [first, second] = await Promise.all([ask(body), ask(body)]);
  expect(second).toEqual(first);
  expect(await mailAbout(first)).toHaveLength(1);
});

test('the log holds no names and no form text', () => {
  const log = portal.running.gateway.output.stderr;
  expect(log).toContain('"route":"/api/provider-records/providers/:providerId/requests"');
  expect(log).not.toMatch(/Mateo|okafor|yoder|Tapped/i);
});

test('with the mail server down a request is saved, and mailed when it is back, also after a crash', async () => {
  await mail.stop();
  const request = await ask(message('While the server is down'));
  expect(request.status).toBe('open');
  await eventually(async () =>
    expect(await portal.query('SELECT FROM shared.outbox WHERE failures > 0')).toHaveLength(1),
  );
  await portal.running.gateway.stop('SIGKILL');

  await mail.start();
  await portal.start();
  expect(await mailAbout(request)).toHaveLength(1);
});
