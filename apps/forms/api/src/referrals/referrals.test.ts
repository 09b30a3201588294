import { createHash, randomUUID } from 'node:crypto';
import { borrowPortal, pdfText, sealCase } from '@hearth/testing';

let portal, visitor;
beforeEach(async () => {
  portal = await borrowPortal();
  visitor = portal.visitor();
});
afterEach(() => portal.stop());

async function solved() {
  const challenge = await visitor.read('/forms/referrals/challenge');
  const hashOf = (number) =>
    createHash('sha256')
      .update(challenge.salt + number)
      .digest('hex');
  let number = 0;
  while (hashOf(number) !== challenge.challenge) number += 1;
  return { ...challenge, number };
}

const family = () => ({
  id: randomUUID(),
  firstName: 'Ruth',
  lastName: 'Ames',
  phone: '(620) 555-0111',
  email: 'ruth@stranger.example',
});
const send = (body) => visitor.post('/forms/referrals/power-of-you', body);
const leads = async () => (await (await portal.as('field')).read('/forms/leads')).total;

test('a referral sent twice is one lead, mailed to the agency and to no address that the sender typed', async () => {
  const sent = {
    ...family(),
    lastName: 'Ames <b>',
    comment: 'Buy now\r\nBcc: victim@stranger.example',
    referrerEmail: 'victim@stranger.example',
    proof: await solved(),
  };
  expect([(await send(sent)).body, (await send(sent)).body]).toEqual([
    { reference: 'F-502' },
    { reference: 'F-502' },
  ]);
  const { attachments } = await portal.mail.awaited('families@agency.example', 'F-502');
  expect(pdfText(attachments[0].content)).toMatch(/Ruth Ames <b>.*Buy now/);
  expect(
    await portal.query(
      `SELECT payload ->> 'to' AS to FROM shared.outbox WHERE queue = 'mail' AND payload::text ~ 'F-502|stranger'`,
    ),
  ).toEqual([{ to: 'families@agency.example' }]);
});

test('a filled honeypot, an unsolved check and a check used before are refused', async () => {
  const proof = await solved();
  expect((await send({ ...family(), proof, website: 'x.example' })).status).toBe(422);
  expect((await send({ ...family(), proof: { ...proof, number: proof.number + 1 } })).status).toBe(
    422,
  );
  expect(await leads()).toBe(1);
  expect((await send({ ...family(), proof })).status).toBe(201);
  expect((await send({ ...family(), proof })).status).toBe(409);
  expect(await leads()).toBe(2);
});

test('one address gets ten tries', async () => {
  const proof = await solved();
  const answers = [];
  for (let tries = 0; tries < 11; tries++)
    answers.push((await send({ ...family(), proof })).status);
  expect(answers.slice(-2)).toEqual([409, 429]);
});

test('a lead is worked with notes, of two at once the later is told, and its source counts its home', async () => {
  const [field, foster] = [await portal.as('field'), await portal.as('foster')];
  const [{ id }] = (await field.read('/forms/leads?status=new')).items;
  const work = async (step) =>
    (await field.post(`/forms/leads/${id}/notes`, { id: randomUUID(), ...step })).status;
  expect(await work({ version: 1, status: 'contacted', text: 'Left a message' })).toBe(204);
  expect(await work({ version: 1, status: 'closed' })).toBe(409);
  expect(await work({ version: 2, status: 'became-a-home' })).toBe(400);
  const homeId = foster.session.providerId;
  expect(await work({ version: 2, status: 'became-a-home', homeId })).toBe(204);
  expect(await work({ version: 3, status: 'closed' })).toBe(409);
  expect((await field.read('/forms/lead-sources')).items).toEqual([
    { id: 'A foster parent', leads: 1, homes: 1 },
  ]);
});

test('what a sealed home has referred, before or since, is only for those whom the seal names', async () => {
  const [foster, field, admin] = await Promise.all(
    ['foster', 'field', 'admin'].map((login) => portal.as(login)),
  );
  const [before, since] = [family(), family()];
  await foster.post(`/forms/providers/${foster.session.providerId}/referrals`, before);
  const seal = await sealCase(admin, '900101');
  await foster.post(`/forms/providers/${foster.session.providerId}/referrals`, since);

  const seenBy = async (who) => ({
    listed: (await who.read('/forms/leads')).total,
    counted: (await who.read('/forms/lead-sources')).items.map(({ leads }) => leads),
    queued: (await who.read('/work-queue?kind=leads')).items.length,
    read: (await who.get(`/forms/leads/${before.id}`)).status,
    printed: (await who.get(`/forms/leads/${since.id}/pdf`)).status,
  });
  const all = { listed: 3, counted: [2, 1], queued: 3, read: 200, printed: 200 };
  expect(await seenBy(field)).toEqual({
    listed: 1,
    counted: [1],
    queued: 1,
    read: 404,
    printed: 404,
  });
  expect(await seenBy(admin)).toEqual(all);
  expect(
    await portal.query(
      `SELECT payload ->> 'to' AS to FROM shared.outbox WHERE queue = 'mail' AND payload::text ~ 'F-503'`,
    ),
  ).toEqual([{ to: admin.session.email }]);
  await seal.lift();
  expect(await seenBy(field)).toEqual(all);
});
