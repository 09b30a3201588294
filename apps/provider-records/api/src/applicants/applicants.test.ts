import { randomUUID } from 'node:crypto';
import { borrowPortal, checklistOf, outboxSettled, unreadOf } from '@hearth/testing';

const APPLICANTS = '/provider-records/applicants';

let portal, field, leadId;
beforeEach(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
  [{ id: leadId }] = (await field.read('/forms/leads?status=new')).items;
});
afterEach(() => portal.stop());

const make = (who, more) =>
  who.post(APPLICANTS, {
    ...{ id: randomUUID(), leadId, number: 'NEW-501', name: 'Ames, Ruth', type: 'Foster Home' },
    ...{ applicant: 'Ruth Ames', email: 'Ruth@example.org', partner: 'Tom Ames' },
    ...{ partnerEmail: 'tom@example.org', city: 'Pratt', state: 'KS', purpose: 'first', ...more },
  });
const preview = (typed) =>
  field.read(`${APPLICANTS}/preview?${new URLSearchParams({ leadId, ...typed })}`);
const countHomes = async () => (await field.read('/provider-records/providers')).total;

test("two people at once make one home, also for another worker, with its list, its invitations and the lead's mark", async () => {
  const [before, relief] = [await countHomes(), await portal.as('relief')];
  const workerUserId = (await portal.as('supervisor')).session.id;
  const answers = await Promise.all([
    make(field, { workerUserId }),
    make(relief, { workerUserId }),
  ]);
  expect(answers.map(({ body }) => body.made).toSorted()).toEqual([false, true]);
  const { id } = answers[0].body;
  expect([answers[1].body.id, (await preview()).homeId, await countHomes()]).toEqual([
    id,
    id,
    before + 1,
  ]);

  await outboxSettled(portal);
  expect(await field.read(`/forms/leads/${leadId}`)).toMatchObject({
    status: 'became-a-home',
    homeId: id,
  });
  expect((await field.read(`/providers/${id}/logins`)).items).toMatchObject([
    { username: 'ruth.ames', email: 'ruth@example.org', status: 'invited' },
    { username: 'tom.ames', email: 'tom@example.org', status: 'invited' },
  ]);
  const list = checklistOf(id);
  expect(await list.names(field)).toEqual(
    expect.arrayContaining(['License application', 'References: Tom Ames']),
  );
  expect(await field.read(`${list.home}/profile`)).toMatchObject({
    ...{ license: null, comingLicense: null, serviceAddress: { city: 'Pratt' } },
    worker: { name: (await portal.as('supervisor')).session.name },
  });
});

test('a refusal names its field and leaves nothing behind', async () => {
  const [before, { email }] = [await countHomes(), (await portal.as('foster')).session];
  for (const [name, more] of [
    ['partnerEmail', { partnerEmail: email.toUpperCase() }],
    ['number', { number: '900101' }],
    ['partner', { partner: null }],
    ['partner', { partner: 'ruth ames' }],
    ['workerUserId', { workerUserId: randomUUID() }],
  ])
    expect((await make(field, more)).body.errors).toMatchObject([{ field: name }]);
  expect([await countHomes(), (await preview()).homeId]).toEqual([before, null]);
});

test('the preview tells of a home like it, of a login, and of no template', async () => {
  const foster = await portal.as('foster');
  const { name, phone } = await foster.read(
    `/provider-records/providers/${foster.session.providerId}`,
  );
  const { serviceAddress } = await foster.read(
    `/provider-records/providers/${foster.session.providerId}/profile`,
  );
  const partnerEmail = foster.session.email;
  for (const typed of [
    { name: name.toUpperCase() },
    { phone: `+1 ${phone}` },
    { partnerEmail },
    serviceAddress,
  ])
    expect((await preview(typed)).alike).toMatchObject([{ name }]);
  expect((await preview({ email: 'new@example.org', partnerEmail })).withLogin).toEqual([
    'partnerEmail',
  ]);

  const kind = { state: 'KS', type: 'Foster Home' };
  expect(await preview(kind)).toEqual({
    homeId: null,
    hasTemplate: true,
    withLogin: [],
    alike: [],
  });
  await portal.query(
    `UPDATE provider_records.templates SET active = false WHERE purpose = 'first'`,
  );
  expect((await preview(kind)).hasTemplate).toBe(false);
  expect((await preview({ ...kind, type: 'Kinship Home' })).hasTemplate).toBe(true);
});

test('whoever made the home is told of an address that a login took before the invitation', async () => {
  await portal.query(
    `ALTER TABLE shared.outbox ALTER due_at SET DEFAULT now() + interval '1 hour'`,
  );
  const { id } = (await make(field)).body;
  await portal.query(`ALTER TABLE shared.outbox ALTER due_at SET DEFAULT now()`);
  await portal.query(
    `UPDATE gateway.users SET email = 'tom@example.org' WHERE username = 'editor'`,
  );
  await portal.query(
    `UPDATE shared.outbox SET due_at = now() WHERE payload ->> 'name' = 'lead.applied'`,
  );
  await outboxSettled(portal);
  expect((await field.read(`/providers/${id}/logins`)).items).toMatchObject([
    { name: 'Ruth Ames' },
  ]);
  expect(await unreadOf(field)).toContain('An applicant could not be invited');
});
