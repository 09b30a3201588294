import { randomUUID } from 'node:crypto';
import {
  addHome,
  borrowPortal,
  checklistOf,
  day,
  outboxSettled,
  publishForm,
  serve,
  smallForm,
} from '@hearth/testing';

const PATH = '/provider-records/requirement-templates';

let portal, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterEach(() => portal.stop());

const listed = async () => (await admin.read(PATH)).items;
async function sampleOf(state, purpose = 'first') {
  const { id } = (await listed()).find((one) => one.state === state && one.purpose === purpose);
  return admin.read(`${PATH}/${id}`);
}
const contentOf = ({ purpose, homeTypes, licenseMonths, requirements, sample }) => ({
  ...{ purpose, homeTypes, licenseMonths, requirements, sample },
});
const bodyOf = (template, more) => ({
  ...{ ...contentOf(template), version: template.version, active: template.active },
  ...more,
});
const change = (template, more) => admin.put(`${PATH}/${template.id}`, bodyOf(template, more));
const preview = (template, more) =>
  admin.post(`${PATH}/${template.id}/preview`, bodyOf(template, more));
const copy = (template, more) =>
  admin.post(PATH, { id: randomUUID(), state: template.state, ...contentOf(template), ...more });
const item = (more) => ({ name: 'Well water test', belongsTo: 'home', metBy: 'upload', ...more });

test('any sample is copied to a served state, once, and one that is off can be removed', async () => {
  const sample = await sampleOf('KS');
  expect((await copy(sample, { state: 'TX' })).body.errors).toMatchObject([{ field: 'state' }]);
  await serve(admin, 'TX');
  const id = randomUUID();
  await copy(sample, { id, state: 'TX' });
  const { body: made } = await copy(sample, { id, state: 'TX' });
  expect(made).toMatchObject({ active: false, sample: true, requirements: sample.requirements });
  expect((await listed()).filter(({ state }) => state === 'TX')).toHaveLength(1);
  expect((await change(made, { sample: false })).body).toMatchObject({ sample: false, version: 2 });
  expect((await change(made, { licenseMonths: 6 })).status).toBe(409);
  expect((await admin.send('DELETE', `${PATH}/${sample.id}`)).status).toBe(409);
  expect((await admin.send('DELETE', `${PATH}/${id}`)).status).toBe(204);
  expect((await admin.get(`${PATH}/${id}`)).status).toBe(404);
});

test('an edit reaches the lists and their counts, adds a new name once, and is audited', async () => {
  const [sample, kinship] = [await sampleOf('KS'), await portal.as('foster')];
  const missing = async () =>
    (await portal.query('SELECT sum(missing)::int AS n FROM provider_records.published_checks'))[0]
      .n;
  const [before, added] = [await missing(), { requirements: [item(), ...sample.requirements] }];
  const { body: counted } = await preview(sample, added);
  expect((await admin.read('/lookups')).checkTypes.at(-1).value).not.toBe('Well water test');
  const { body: saved } = await change(sample, added);
  expect(await missing()).toBe(before + counted.after.missing - counted.before.missing);
  expect(await missing()).toBeGreaterThan(before);
  expect(await checklistOf(kinship.session.providerId).names(kinship)).toContain('Well water test');

  const respelled = [...sample.requirements, item({ name: 'well  WATER test', months: 6 })];
  const { body } = await change(saved, { requirements: respelled });
  expect(body.requirements.at(-1).name).toBe('Well water test');
  const { items } = await admin.read('/audit');
  expect(items.find(({ action }) => action === 'requirements.update').details.changed).toBe(
    'Well water test: months from null to 6',
  );
});

test('what nobody could meet is refused at its field', async () => {
  const sample = await sampleOf('OK');
  const form = async (more) => (await publishForm(admin, smallForm(undefined, more))).designId;
  const [ofChild, ofMember, byFamily, byStaff] = [
    await form({ about: 'child' }),
    await form({ about: 'member' }),
    await form({ about: 'home', filledBy: 'family' }),
    await form({ about: 'home', filledBy: 'staff' }),
  ];
  for (const [field, settings] of [
    ['metBy', { belongsTo: 'pet', metBy: 'hours', needed: 3 }],
    ['needed', { metBy: 'reference' }],
    ['designId', { metBy: 'form' }],
    ['designId', { metBy: 'form', designId: ofChild }],
    ['designId', { metBy: 'form', designId: ofMember }],
    ['designId', { metBy: 'form', designId: byFamily, staffOnly: true }],
    ['designId', { metBy: 'form', designId: byStaff }],
    ['designId', { metBy: 'form', designId: randomUUID() }],
    ['courseId', { metBy: 'course', courseId: randomUUID() }],
    ['signed', { belongsTo: 'person', personal: true, signed: true }],
    ['signed', { staffOnly: true, signed: true }],
    ['maxAge', { belongsTo: 'person', minAge: 18, maxAge: 12 }],
    ['minAge', { minAge: 0 }],
    ['exceptPets', { belongsTo: 'pet', exceptPets: 'fish, guinea pig' }],
    ['name', { name: 'home STUDY' }],
  ]) {
    const requirements = [item({ name: 'Home study' }), item(settings)];
    const { body } = await change(sample, { requirements });
    expect([settings, body.errors]).toMatchObject([
      settings,
      [{ field: `requirements.1.${field}` }],
    ]);
  }
  const { courses } = await admin.read(`${PATH}/choices`);
  const course = item({ metBy: 'course', courseId: courses[0].id });
  expect((await change(sample, { requirements: [course] })).body.requirements).toMatchObject([
    course,
  ]);
});

test('a form that has been retired is named, and does not keep its template on', async () => {
  const sample = await sampleOf('OK');
  const { designId } = sample.requirements[0];
  await portal.query('UPDATE forms.designs SET retired = true WHERE id = $1', [designId]);
  const { body: off } = await change(sample, { active: false });
  expect(off).toMatchObject({ active: false, unpublishedForms: [{ id: designId }] });
  expect((await change(off, { active: true })).status).toBe(400);
});

test('two templates never compete for a home, even when turned on at once', async () => {
  const sample = await sampleOf('KS');
  const made = async (homeTypes) => (await copy(sample, { homeTypes })).body;
  const turnOn = async (template) => (await change(template, { active: true })).status;
  expect(await turnOn(await made([]))).toBe(409);
  const rivals = [await made(['Respite Home']), await made(['Foster Home', 'Respite Home'])];
  expect((await Promise.all(rivals.map(turnOn))).toSorted()).toEqual([200, 409]);
});

test('the preview saves nothing, and says what turning a template on then does, with no mail', async () => {
  await portal.query(`UPDATE provider_records.templates SET active = false WHERE state = 'KS'`);
  const home = await addHome(admin);
  await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  const license = { type: 'Family foster home', status: 'Active', number: 'K-1', capacity: 2 };
  await home.add('licenses', { ...license, beginDate: day(-335), endDate: day(30) });
  await portal.query(
    `UPDATE provider_records.licenses SET status = 'Closed' WHERE provider_id = $1`,
    [(await portal.as('kinship')).session.providerId],
  );
  await outboxSettled(portal);
  const state = async () =>
    (
      await portal.query(`SELECT (SELECT count(*) FROM shared.notices)::int AS notices,
        count(*) FILTER (WHERE purpose = 'renewal')::int AS renewals, count(*) FILTER (WHERE purpose <> 'renewal')::int AS others
        FROM provider_records.applications`)
    )[0];
  const [sample, before] = [await sampleOf('KS'), await state()];

  const { body: told } = await preview(sample, { active: true });
  expect([await sampleOf('KS'), await state()]).toEqual([sample, before]);
  expect(told).toMatchObject({ before: { homes: 0 }, renewals: 1, applications: 1 });

  await change(sample, { active: true });
  await outboxSettled(portal);
  expect(await state()).toEqual({
    ...before,
    renewals: before.renewals + 1,
    others: before.others + 1,
  });
  const [after] = await portal.query(
    `SELECT count(*) FILTER (WHERE items > 0)::int AS homes, sum(missing)::int AS missing, sum(lapsed)::int AS lapsed, sum(expiring)::int AS expiring
     FROM provider_records.tallies JOIN provider_records.providers USING (id) WHERE state = 'KS'`,
  );
  expect(told.after).toEqual(after);
  expect(after.missing).toBeGreaterThan(10);
  const asked = [];
  for (const family of await Promise.all(['foster', 'kinship'].map(portal.as))) {
    const { items } = await family.read(`/providers/${family.session.providerId}/todos`);
    if (items.some(({ title }) => /license list|^Renew:/.test(title.text))) asked.push(family);
  }
  expect(told.families).toBe(asked.length);
});
