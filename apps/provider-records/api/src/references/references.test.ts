import { borrowPortal, checklistOf, outboxSettled, unreadOf } from '@hearth/testing';

const ITEM = 'References: Grace';
const ANSWERS = {
  ...{ relation: 'Neighbors', related: 'No', withChildren: 'SECRET', underStress: 'Calm' },
  ...{ worried: 'No', trusts: 'Yes', name: 'Lee Park' },
};

let portal, grace, field, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [grace, field] = await Promise.all(['foster', 'field'].map(portal.as));
  list = checklistOf(grace.session.providerId);
  await list.move(field, 'closed');
  await list.open(field);
  await portal.query(`UPDATE provider_records.requirements SET needed = 1 WHERE met_by = 'reference';
    DELETE FROM provider_records.submissions;
    DELETE FROM shared.notices`);
});
afterEach(() => portal.stop());

const ask = (name, email, who = grace, item = ITEM) =>
  list.post(who, 'checklist/references', item, { name, email });
const tokenOf = async (email) => (await portal.mail.linkTo(email, 'A reference')).split('/').at(-1);
const visit = (what, token, more) =>
  portal.visitor().post(`/provider-records/references/${what}`, { token, ...more });
const opens = async (token) => (await visit('link', token)).status === 200;
const remind = (id, who = grace) => who.post(`${list.home}/checklist/references/${id}/reminder`);
const withdraw = (id) => grace.post(`${list.home}/checklist/submissions/${id}/withdrawal`);
const waiting = async () =>
  (await grace.read(`${grace.home}/todos`)).items.find(
    ({ id }) => id.includes(grace.session.providerId) && !id.includes('.'),
  ).detail.values.total;

async function asked(name = 'Lee Park', email = 'lee@example.org') {
  const { id, status, sent } = await ask(name, email);
  expect(status).toBe(204);
  return { id, sent, token: await tokenOf(email) };
}

test('a link answers once, for its own reference, and staff alone read what it said', async () => {
  const [lee, kim] = [await asked(), await asked('Kim Ito', 'kim@example.org')];
  expect((await grace.post(`${list.home}/checklist/references`, lee.sent)).status).toBe(204);
  // A mail scanner opens it first.
  for (let times = 0; times < 2; times++)
    expect((await visit('link', lee.token)).body).toEqual({ applicant: 'Grace Okafor' });
  expect(
    (await visit('answer', lee.token, { ...ANSWERS, worried: 'Yes' })).body.errors,
  ).toMatchObject([{ field: 'worries' }]);
  const statuses = [];
  for (const trusts of ['Yes', 'Yes', 'No'])
    statuses.push((await visit('answer', lee.token, { ...ANSWERS, trusts })).status);
  expect(statuses).toEqual([204, 204, 404]);
  expect([await opens(lee.token), await opens(kim.token), await opens('x')]).toEqual([
    false,
    true,
    false,
  ]);

  const { waitingOn, submissions } = await list.item(field, ITEM);
  expect(waitingOn).toBe('staff');
  expect(submissions.find(({ id }) => id === lee.id).blocks).toContainEqual({
    ...{ kind: 'text', label: 'What are they like with children?', text: 'SECRET' },
  });
  expect(await unreadOf(field)).toEqual(['A home has sent something to verify']);
  expect((await withdraw(lee.id)).status).toBe(409);

  await outboxSettled(portal);
  expect(portal.mail.about('A reference for')).toHaveLength(2);
  const elsewhere = JSON.stringify([
    await list.read(grace),
    await grace.read('/notices'),
    await grace.read(`/mail?about=${lee.id}`),
    await portal.query('SELECT * FROM shared.audit'),
    await portal.query('SELECT * FROM shared.outbox'),
    await portal.query('SELECT * FROM provider_records.reference_links'),
  ]);
  for (const secret of ['SECRET', lee.token, kim.token]) expect(elsewhere).not.toContain(secret);

  const samuel = await portal.asMember('Samuel Okafor');
  expect(JSON.stringify(await list.read(samuel))).not.toMatch(/Lee|Kim|example\.org/);
  expect([
    (await remind(kim.id, samuel)).status,
    (await ask('Al', 'al@example.org', samuel)).status,
  ]).toEqual([404, 403]);
});

test('nobody is asked twice, and no address of the household', async () => {
  const { id } = await asked('Lee Park', 'lee.park@gmail.com');
  const refused = [];
  for (const [name, email] of [
    ['L. Park', ' LeePark+2@Gmail.com'],
    ['lee  PARK', 'other@example.org'],
    ['A friend', grace.session.email.replace('@', '+friend@')],
  ])
    refused.push((await ask(name, email)).body.errors[0].field);
  expect(refused).toEqual(['email', 'name', 'email']);
  expect((await ask('Lee Park', 'lee.park@gmail.com', field, 'References: Samuel')).status).toBe(
    204,
  );
  expect((await ask('Al', 'al@example.org', grace, 'TB test: Grace')).status).toBe(409);
  await withdraw(id);
  expect((await ask('Lee Park', 'lee.park@gmail.com')).status).toBe(204);
});

test('a link dies when its address is corrected, it is taken back, its application ends or its person leaves', async () => {
  const typo = await asked('Lee Park', 'lea@example.org');
  await grace.put(`${list.home}/checklist/references/${typo.id}`, {
    name: 'Lee Park',
    email: 'lee@example.org',
  });
  const token = await tokenOf('lee@example.org');
  expect([await opens(typo.token), await opens(token)]).toEqual([false, true]);
  await withdraw(typo.id);
  expect(await opens(token)).toBe(false);

  const kim = await asked('Kim Ito', 'kim@example.org');
  await list.move(field, 'closed');
  await list.open(field);
  expect([await opens(kim.token), (await list.item(grace, ITEM)).waitingOn]).toEqual([
    false,
    'family',
  ]);
  await remind(kim.id);
  expect(await opens(kim.token)).toBe(true);
  await portal.query(
    `UPDATE provider_records.household SET end_date = '2020-01-01' WHERE name = 'Grace Okafor'`,
  );
  expect((await visit('answer', kim.token, ANSWERS)).status).toBe(404);
});

test('one that expires or declines gives the turn back, in the list and the to-dos', async () => {
  const turn = async () => [(await list.item(grace, ITEM)).waitingOn, await waiting()];
  const [, before] = await turn();
  const { id, token } = await asked();
  expect(await turn()).toEqual(['reference', before - 1]);

  await portal.query(`UPDATE provider_records.submissions SET date = '2020-01-01' WHERE id = '${id}';
    UPDATE shared.outbox SET due_at = now(), payload = jsonb_set(payload, '{data,date}', '"2020-01-01"') WHERE payload #>> '{data,id}' = '${id}'`);
  await outboxSettled(portal);
  expect([await turn(), await opens(token)]).toEqual([['family', before], false]);
  expect(await unreadOf(grace)).toEqual(['A reference has not come in']);

  await remind(id);
  expect(await turn()).toEqual(['reference', before - 1]);
  await visit('refusal', token, { why: 'SECRET' });
  expect([await turn(), await opens(token)]).toEqual([['family', before], false]);
  expect(JSON.stringify(await list.read(grace))).not.toContain('SECRET');
  expect(JSON.stringify(await list.read(field))).toContain('SECRET');
  expect((await remind(id)).status).toBe(409);
  expect((await list.record(field, ITEM, { submissionId: id })).status).toBe(409);
});

test('reminders, mails and visits are limited', async () => {
  const { id } = await asked();
  const statuses = [(await remind(id)).status];
  for (const who of [grace, grace, grace, grace, field]) {
    await portal.query(
      `UPDATE provider_records.reference_links SET mailed_at = mailed_at - interval '25 hours'`,
    );
    statuses.push((await remind(id, who)).status);
  }
  expect(statuses).toEqual([409, 204, 204, 204, 409, 204]);

  await portal.query(
    `INSERT INTO provider_records.reference_links SELECT n::text, $1, 'x' FROM generate_series(1, 19) n`,
    [id],
  );
  expect((await ask('Kim Ito', 'kim@example.org')).status).toBe(429);
  await visit('link', 'x');
  await portal.query(`UPDATE shared.throttles SET points = 60 WHERE key LIKE 'reference:%'`);
  expect((await visit('link', 'x')).status).toBe(429);
});
