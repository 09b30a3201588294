import { randomUUID } from 'node:crypto';
import { agreementStatuses } from '@hearth/agreements-contract';
import { addDays, dateIn } from '@hearth/contracts';
import {
  agreementsOf,
  awaitAgreement,
  borrowPortal,
  DEMO_PASSWORD,
  eventually,
  files,
  placeWith,
  signatureOf,
} from '@hearth/testing';

const [GRACE, DANA] = ['grace.okafor@family.example', 'dana.whitfield@agency.example'];

let portal, today, field, admin, foster, home, sofia;
beforeEach(async () => {
  portal = await borrowPortal();
  today = dateIn('America/Chicago');
  [field, admin, foster] = await Promise.all(['field', 'admin', 'foster'].map(portal.as));
  home = agreementsOf(foster);
  sofia = await awaitAgreement(foster, 'Sofía');
});
afterEach(() => portal.stop());

const step = (more) => ({ id: randomUUID(), ...more });
const sign = async (agreement = sofia, more = {}) =>
  foster.post(`${agreement.path}/signature`, {
    ...(await signatureOf(foster, agreement)),
    ...more,
  });
async function reject(more = { comment: 'The rate is wrong' }) {
  const { id, memberId, textSha256, proof } = await signatureOf(foster, sofia);
  return foster.post(`${sofia.path}/rejection`, { id, memberId, textSha256, proof, ...more });
}
async function filePaper(who = field, signedOn = today) {
  const fileId = (await who.upload(`${home}/files`, 'signed.pdf', files.pdf)).body.id;
  const { memberId } = foster.session;
  return who.post(`${sofia.path}/paper-copy`, step({ memberId, fileId, signedOn }));
}
const withdraw = (more) =>
  field.post(`${sofia.path}/withdrawal`, step({ comment: 'Wrong date', ...more }));
const issue = (more) =>
  field.post(`${home}/agreements`, step({ placementId: sofia.placementId, ...more }));
const statusOf = async ({ path }) => (await field.read(path)).status;
const todos = async (who) =>
  (await who.read(who === foster ? `${home}/todos` : '/agreements/work-queue')).items.map(
    ({ title }) => title.text.replace('{{reference}}', title.values.reference),
  );
const settled = () =>
  eventually(async () =>
    expect(
      await portal.query(
        `SELECT FROM shared.outbox WHERE done_at IS NULL AND due_at < now() + interval '1 hour'`,
      ),
    ).toEqual([]),
  );
const end = (placement, more) =>
  field.post(`${placement}/end`, {
    version: 1,
    endDate: today,
    reasonForMove: 'Went home',
    ...more,
  });

test('a placement issues one agreement, however often its event arrives', async () => {
  await placeWith(portal, foster, 'Wren');
  const wren = await awaitAgreement(foster, 'Wren');
  expect(wren).toMatchObject({ reference: 'PA-3004', rate: 3125, startDate: today });
  expect((await portal.mail.awaited(GRACE, 'PA-3004 is ready to sign')).text).not.toContain('Wren');
  expect(await todos(foster)).toContain('Sign agreement PA-3004');
  await portal.query(
    `INSERT INTO shared.outbox (id, queue, payload) SELECT gen_random_uuid(), queue, payload FROM shared.outbox
     WHERE queue = 'agreements' AND payload ->> 'name' = 'placement.started'`,
  );
  await settled();
  expect((await foster.read(`${home}/agreements`)).total).toBe(2);
});

test('each step is allowed from its states and from no other', async () => {
  const steps = {
    sign: [() => sign(), { issued: 'signed' }],
    reject: [reject, { issued: 'rejected' }],
    filePaper: [filePaper, { issued: 'signed' }],
    askForPaper: [() => foster.post(`${sofia.path}/paper-request`), { issued: 'issued' }],
    withdraw: [withdraw, { issued: 'withdrawn', signed: 'withdrawn' }],
    // Last, and from "signed" last of all, since a sealed agreement cannot be put back.
    acknowledge: [
      () => admin.post(`${sofia.path}/acknowledgement`, step()),
      { signed: 'completed' },
    ],
  };
  const [seen, wanted] = [{}, {}];
  for (const [name, [take, leads]] of Object.entries(steps)) {
    for (const from of [...agreementStatuses.filter((one) => one !== 'signed'), 'signed']) {
      await portal.query('UPDATE agreements.agreements SET status = $1 WHERE id = $2', [
        from,
        sofia.id,
      ]);
      seen[`${name} ${from}`] = [(await take()).status, await statusOf(sofia)];
      wanted[`${name} ${from}`] = leads[from] ? [204, leads[from]] : [409, from];
    }
  }
  expect(seen).toEqual(wanted);
});

test('only the signed-in member signs, with both ticks and their own password', async () => {
  const prove = (password) =>
    foster.post('/account/password-proof', { password, subjectId: sofia.id });
  expect((await prove('')).body.errors).toEqual([
    { field: 'password', message: 'Please fill in the password' },
  ]);
  expect((await prove('not-the-one-1')).body.detail).toBe('Invalid password');

  const samuel = await portal.asMember('Samuel Okafor');
  const proofOf = async (who, id) => (await signatureOf(who, { id })).proof;
  for (const [wrong, status] of [
    [{ proof: DEMO_PASSWORD }, 400],
    [{ proof: await proofOf(samuel, sofia.id) }, 400],
    [{ proof: await proofOf(foster, randomUUID()) }, 400],
    [{ agree: false }, 400],
    [{ consent: false }, 400],
    [{ memberId: samuel.session.memberId }, 403],
    [{ textSha256: 'a'.repeat(64) }, 409],
  ])
    expect([wrong, (await sign(sofia, wrong)).status]).toEqual([wrong, status]);
  expect((await reject({})).body.detail).toContain('Tell us why');
  expect(await statusOf(sofia)).toBe('issued');

  for (let guess = 0; guess < 10; guess++) await prove(`guess-${guess}`);
  expect((await prove(DEMO_PASSWORD)).status).toBe(429);
  const signIn = await portal
    .visitor()
    .post('/session', { login: 'foster', password: DEMO_PASSWORD });
  expect(signIn.status).toBe(429);
});

test('a signature sent twice is one, and signing while staff withdraw has one outcome', async () => {
  const signature = await signatureOf(foster, sofia);
  const send = (body) => foster.post(`${sofia.path}/signature`, body);
  const answers = await Promise.all([send(signature), send(signature)]);
  expect(answers.map(({ status }) => status)).toEqual([204, 204]);
  expect((await send({ ...signature, id: randomUUID() })).status).toBe(409);
  await settled();
  expect(portal.mail.about('PA-3003 was signed')).toHaveLength(1);
  expect((await issue()).body.detail).toContain('The family has signed PA-3003');

  await withdraw();
  await issue();
  const next = await awaitAgreement(foster, 'Sofía');
  const body = await signatureOf(foster, next);
  const [signed] = await Promise.all([
    foster.post(`${next.path}/signature`, body),
    field.post(`${next.path}/withdrawal`, step({ comment: 'No' })),
  ]);
  const kinds = await portal.query(
    `SELECT kind FROM agreements.steps WHERE agreement_id = $1 AND kind IN ('sign', 'withdraw') ORDER BY number`,
    [next.id],
  );
  expect(kinds.map(({ kind }) => kind)).toEqual(
    signed.status === 204 ? ['sign', 'withdraw'] : ['withdraw'],
  );
  expect(await statusOf(next)).toBe('withdrawn');
});

test('a text that has been replaced cannot be signed, nor its successor unread', async () => {
  const again = step({ placementId: sofia.placementId, startDate: today });
  for (const time of [1, 2])
    expect([time, (await field.post(`${home}/agreements`, again)).body]).toEqual([
      time,
      { reference: 'PA-3004' },
    ]);
  expect((await sign()).body.detail).toBe('This agreement is now: Withdrawn.');
  const next = await awaitAgreement(foster, 'Sofía');
  expect((await sign(next, { textSha256: sofia.textSha256 })).status).toBe(409);
  expect((await issue({ startDate: '2001-01-01' })).body.errors[0].field).toBe('startDate');
  const [ava] = (await field.read(`${agreementsOf(await portal.as('kinship'))}/agreements`)).items;
  expect((await issue({ placementId: ava.placementId })).status).toBe(400);
});

test('a corrected rate waits in the queue until staff replace the agreement', async () => {
  const outdated = async () => (await todos(field)).filter((todo) => todo.startsWith('Replace'));
  expect(await outdated()).toEqual([]);
  await portal.query('UPDATE children.placements SET rate = 9900 WHERE id = $1', [
    sofia.placementId,
  ]);
  expect((await todos(field)).filter((todo) => todo.includes('PA-3003'))).toEqual([
    'Replace agreement PA-3003: the rate or the begin date has changed',
  ]);
  await issue();
  expect((await awaitAgreement(foster, 'Sofía')).rate).toBe(9900);
  expect(await outdated()).toEqual([]);
});

test('a rejection waits in the queue until staff reissue', async () => {
  await reject({ comment: '<b>Wrong</b> rate' });
  expect((await portal.mail.awaited(DANA, 'PA-3003 was rejected')).text).toContain(
    '<b>Wrong</b> rate',
  );
  expect(await todos(field)).toContain('Reissue rejected agreement PA-3003');
  expect(await todos(foster)).toEqual([]);
  await issue();
  expect(await todos(field)).toEqual([
    'Acknowledge agreement PA-3002',
    'Waiting for the family to sign PA-3004',
  ]);
});

test('a placement that ends first withdraws it, and one entered by mistake hides it', async () => {
  const placement = await placeWith(portal, foster, 'Wren');
  const wren = await awaitAgreement(foster, 'Wren');
  await end(placement);
  expect((await sign(wren)).status).toBe(409);
  await awaitAgreement(foster, 'Wren', 'withdrawn');
  await portal.mail.awaited(GRACE, 'PA-3004 was withdrawn');

  const [kept, mistaken] = [
    await placeWith(portal, foster, 'Lucía'),
    await placeWith(portal, foster, 'Jonah'),
  ];
  const [lucia, jonah] = [
    await awaitAgreement(foster, 'Lucía'),
    await awaitAgreement(foster, 'Jonah'),
  ];
  await Promise.all([sign(lucia), sign(jonah)]);
  await Promise.all([end(kept), end(mistaken, { mistaken: true })]);
  await settled();
  expect([await statusOf(lucia), await statusOf(jonah)]).toEqual(['signed', 'withdrawn']);
  expect((await foster.get(lucia.path)).status).toBe(200);
  for (const path of [jonah.path, `${jonah.path}/pdf`])
    expect((await foster.get(path)).status).toBe(404);
  expect(JSON.stringify(await foster.read(`${home}/agreements`))).not.toContain('Jonah');
});

test('three reminders follow an unsigned agreement, then its worker is told', async () => {
  await issue();
  const passDays = async () => {
    await portal.query(`UPDATE shared.outbox SET due_at = now() WHERE done_at IS NULL`);
    await settled();
  };
  for (let round = 0; round < 4; round++) await passDays();
  expect(
    portal.mail.about('still needs a signature').map(({ to, subject }) => [to, subject]),
  ).toEqual(Array(3).fill([GRACE, 'Placement agreement PA-3004 still needs a signature']));
  expect(portal.mail.about('is still unsigned').map(({ to }) => to)).toEqual([DANA]);

  await issue();
  await sign(await awaitAgreement(foster, 'Sofía'));
  await passDays();
  expect(portal.mail.about('PA-3005 still needs')).toEqual([]);
});

test('on paper: the family asks, one of the staff files the copy, and another acknowledges', async () => {
  await foster.post(`${sofia.path}/paper-request`);
  await portal.mail.awaited(DANA, 'is wanted on paper');
  expect(await todos(field)).toContain('Get PA-3003 signed on paper');
  await filePaper();
  const offered = async (who) => [
    (await who.read(sofia.path)).acknowledgeable,
    (await todos(who)).filter((todo) => todo.includes('PA-3003')),
  ];
  expect(await offered(field)).toEqual([false, ['Waiting for a colleague to acknowledge PA-3003']]);
  expect((await admin.read(sofia.path)).acknowledgeable).toBe(true);
  expect((await field.post(`${sofia.path}/acknowledgement`, step())).status).toBe(403);
  expect(await statusOf(sofia)).toBe('signed');
  expect((await admin.post(`${sofia.path}/acknowledgement`, step())).status).toBe(204);
  expect(await foster.read(`${sofia.path}/paper-copy`)).toEqual(Buffer.from(files.pdf));
});

test('a paper signature is dated between the issue and today', async () => {
  const [{ issued }] = await portal.query(
    `SELECT (at AT TIME ZONE 'America/Chicago')::date::text AS issued FROM agreements.steps WHERE agreement_id = $1 AND kind = 'issue'`,
    [sofia.id],
  );
  for (const signedOn of ['2016-01-05', addDays(issued, -1), addDays(today, 1)])
    expect((await filePaper(field, signedOn)).body.errors[0].field).toBe('signedOn');
  expect((await filePaper(field, issued)).status).toBe(204);
});

test('a signed agreement whose rate has changed is replaced, and never sealed', async () => {
  await sign();
  await portal.query('UPDATE children.placements SET rate = 9900 WHERE id = $1', [
    sofia.placementId,
  ]);
  expect(await field.read(sofia.path)).toMatchObject({ outdated: true, acknowledgeable: false });
  expect((await field.post(`${sofia.path}/acknowledgement`, step())).status).toBe(409);
  expect(await statusOf(sofia)).toBe('signed');

  await issue();
  expect(await awaitAgreement(foster, 'Sofía')).toMatchObject({ rate: 9900, outdated: false });
  expect((await portal.mail.awaited(GRACE, 'PA-3003 was withdrawn')).text).toContain(
    'You had signed it',
  );
});

test('after a corrected begin date, the family is not asked to sign the old text', async () => {
  await portal.query('UPDATE children.placements SET begin_date = begin_date - 1 WHERE id = $1', [
    sofia.placementId,
  ]);
  expect([await todos(foster), (await sign()).status]).toEqual([[], 409]);
  await issue();
  expect((await sign(await awaitAgreement(foster, 'Sofía'))).status).toBe(204);
});

test("a placement's end does not let an old rate be sealed", async () => {
  await sign();
  await portal.query('UPDATE children.placements SET rate = 9900 WHERE id = $1', [
    sofia.placementId,
  ]);
  await end(`/children/children/${await portal.childId('Sofía')}/placements/${sofia.placementId}`);
  await settled();
  expect((await field.post(`${sofia.path}/acknowledgement`, step())).status).toBe(409);
  await issue();
  const replacement = await awaitAgreement(foster, 'Sofía');
  expect([replacement.rate, await todos(foster)]).toEqual([9900, ['Sign agreement PA-3004']]);
  await sign(replacement);
  expect((await field.post(`${replacement.path}/acknowledgement`, step())).status).toBe(204);
});

test('a withdrawal that crosses a signature says so, and waits to be sent again', async () => {
  await sign();
  expect((await withdraw({ seen: 'issued' })).body.detail).toContain('has just signed');
  expect(await statusOf(sofia)).toBe('signed');
  expect((await withdraw({ seen: 'signed' })).status).toBe(204);
});

test("one that a placement's end withdrew takes the paper copy that was already signed", async () => {
  await end(`/children/children/${await portal.childId('Sofía')}/placements/${sofia.placementId}`);
  expect((await awaitAgreement(foster, 'Sofía', 'withdrawn')).takesPaper).toBe(true);
  expect((await filePaper()).status).toBe(204);
  expect((await admin.post(`${sofia.path}/acknowledgement`, step())).status).toBe(204);
});

test('reopening a placement does not bring back one that staff withdrew', async () => {
  const placement = `/children/children/${await portal.childId('Sofía')}/placements/${sofia.placementId}`;
  await withdraw();
  await end(placement);
  expect((await field.post(`${placement}/reopening`, { version: 2 })).status).toBe(204);
  await settled();
  expect(await field.read(sofia.path)).toMatchObject({ status: 'withdrawn', takesPaper: false });
});
