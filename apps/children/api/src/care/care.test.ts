import { randomUUID } from 'node:crypto';
import { borrowPortal, caseOf, day, files, pdfImages, pdfText, unreadOf } from '@hearth/testing';

let portal, field, foster, kinship, mateo, sofia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  mateo = caseOf(field, await portal.childId('Mateo'));
  sofia = caseOf(field, await portal.childId('Sofía'));
});
afterEach(() => portal.stop());

const homeOf = (family, service = 'children') =>
  `/${service}/providers/${family.session.providerId}`;
const recordOf = (family, { id }) => `${homeOf(family)}/children/${id}`;
const cardOf = async (family, child) =>
  (await family.read(`${homeOf(family)}/cards`)).items.find(({ id }) => id === child.id);
const allergiesIn = async (family, child) => (await cardOf(family, child)).allergies;

async function ask(family, child, more) {
  const request = { id: randomUUID(), kind: 'addition', childId: child.id, description: 'Hello' };
  expect((await family.post(`${homeOf(family)}/requests`, { ...request, ...more })).status).toBe(
    201,
  );
  return (status) =>
    field.post(`${homeOf(family)}/requests/${request.id}/outcome`, {
      id: randomUUID(),
      text: 'Thanks',
      status,
    });
}

test('a card has what an emergency needs, and reading it is audited', async () => {
  expect(await cardOf(foster, mateo)).toMatchObject({
    allergies: { state: 'some', items: [{ source: 'record', name: 'Peanuts' }] },
    medications: expect.arrayContaining([
      expect.objectContaining({ name: expect.stringContaining('Albuterol') }),
    ]),
    conditions: ['Asthma'],
    medicaidNumber: '00100200301',
    barred: [],
  });
  const { phones, barred } = await cardOf(foster, sofia);
  expect(phones.map(({ name }) => name)).toEqual([
    'Joan Ellery',
    'Dr. Imani Cole',
    'Dr. Noor Haddad',
  ]);
  expect(barred).toMatchObject([{ name: 'Victor Salas' }]);
  expect((await kinship.read(`${homeOf(kinship)}/cards`)).items).toMatchObject([
    { name: 'Ava Trần', allergies: { state: 'not-recorded' } },
  ]);
  expect(JSON.stringify(await field.read(`${mateo.path}/readings`))).toContain('Emergency card');
});

test('an allergy that a family reports shows at once, also to a respite home, until staff decide', async () => {
  await sofia.book(kinship, 0, 1);
  const close = await ask(foster, sofia, { section: 'allergies', proposal: { allergen: 'Kiwi' } });
  for (const family of [foster, kinship])
    expect((await allergiesIn(family, sofia)).items).toMatchObject([
      { source: 'request', name: 'Kiwi' },
    ]);
  expect(pdfText(await foster.read(`${recordOf(foster, sofia)}/passport`))).toMatch(
    /not yet confirmed: Kiwi/,
  );
  await close('done');
  expect((await allergiesIn(foster, sofia)).items).toMatchObject([
    { source: 'record', name: 'Kiwi' },
  ]);

  const [kiwi] = await sofia.list('allergies');
  await field.patch(`${sofia.path}/allergies/${kiwi.id}`, { version: 1, endDate: day(-1) });
  const decline = await ask(foster, sofia, {
    section: 'child-conditions',
    description: 'She is allergic to eggs. Call Maria Alvarez.',
  });
  expect((await allergiesIn(kinship, sofia)).items).toMatchObject([
    { name: expect.stringContaining('eggs') },
  ]);
  await decline('declined');
  expect((await allergiesIn(foster, sofia)).state).toBe('none-known');
});

test("what a respite home reports reaches the child's own home and the worker, also after the stay", async () => {
  const { id } = await sofia.book(kinship, 0, 1);
  await ask(kinship, sofia, {
    section: 'allergies',
    proposal: { allergen: 'Kiwi', reaction: 'Hives' },
  });
  await ask(kinship, sofia, {
    section: 'child-contacts',
    proposal: { name: 'Ray Dunn', contact: 'Barred' },
  });
  expect((await field.read(`${sofia.path}/overview`)).allergies.items).toMatchObject([
    { name: 'Kiwi', detail: 'Hives' },
  ]);
  await sofia.end(id);
  expect(await cardOf(foster, sofia)).toMatchObject({
    allergies: { items: [{ name: 'Kiwi' }] },
    barred: [{ name: 'Victor Salas' }, { name: 'Ray Dunn', pending: true }],
  });
});

test("a card has a condition in someone's own words, and an allergy in an addendum", async () => {
  await field.post(`${sofia.path}/child-conditions`, {
    id: randomUUID(),
    condition: 'Type 1 diabetes',
  });
  const [id, assessments] = [randomUUID(), `${homeOf(foster, 'forms')}/assessments`];
  await foster.post(assessments, {
    ...{ id, childId: sofia.id, memberId: foster.session.memberId, signed: true },
    ...{ placementDate: day(-100), placementTime: '10:00' },
  });
  await foster.post(`${assessments}/${id}/addenda`, {
    id: randomUUID(),
    text: 'Allergic to Bactrim',
  });
  expect(await cardOf(foster, sofia)).toMatchObject({
    conditions: ['Type 1 diabetes'],
    allergies: { items: [{ name: 'Allergic to Bactrim' }] },
  });
});

test('an imported condition that is an allergy never reads as none, and reaches an offer', async () => {
  const admin = await portal.as('admin');
  const file = 'clientId,condition\nC-2002,Latex allergy';
  await admin.upload('/children/sections/child-conditions/import', 'a.csv', file);
  expect((await allergiesIn(foster, sofia)).items).toMatchObject([{ name: 'Latex allergy' }]);
  const { children } = await field.read(`${mateo.path}/offer-draft`);
  expect(children.map(({ needs }) => needs)).toEqual([
    'Allergic to Peanuts. Asthma',
    'Latex allergy',
    null,
  ]);
});

test("the next home learns what calms a child, in none of the last home's words, and that home keeps nothing", async () => {
  const { status } = await foster.post(`${homeOf(foster, 'forms')}/assessments`, {
    id: randomUUID(),
    childId: sofia.id,
    memberId: foster.session.memberId,
    placementDate: day(-100),
    placementTime: '10:00',
    specialConditions: 'Penicillin, as we saw at the Alvarez farm',
    calming: ['Music'],
    otherCalming: 'Feeding the Alvarez goats',
    signed: true,
  });
  expect(status).toBe(201);
  expect((await foster.read(`${recordOf(foster, sofia)}/overview`)).calming.ownWords).toMatch(
    /goats/,
  );

  await sofia.place(kinship);
  for (const reader of [kinship, field]) {
    const overview = await reader.read(`${recordOf(kinship, sofia)}/overview`);
    expect(overview).toMatchObject({
      calming: { listed: ['Music'], ownWords: null },
      allergies: { items: [{ name: null, mentions: ['Penicillin'] }] },
    });
    expect(JSON.stringify(overview)).not.toContain('Alvarez');
  }
  expect(await cardOf(foster, sofia)).toBeUndefined();
  expect(JSON.stringify(await foster.read(`${homeOf(foster)}/previous-children`))).not.toMatch(
    /00100|Cole/,
  );
});

test('a respite home gets no tribe or goal, and an Auditor no Medicaid number', async () => {
  await mateo.edit({ tribe: 'Kaw Nation' });
  await mateo.book(kinship, 0, 1);
  const care = { medicaidNumber: '00100200301', doctor: 'Dr. Imani Cole', iep: 'IEP' };
  const ofCase = { tribe: 'Kaw Nation', permanencyGoal: 'Reunification' };
  expect(await foster.read(recordOf(foster, mateo))).toMatchObject({ ...care, ...ofCase });
  expect(await kinship.read(recordOf(kinship, mateo))).toMatchObject({
    ...care,
    tribe: null,
    permanencyGoal: null,
  });

  const auditor = await portal.as('auditor');
  for (const path of [mateo.path, `${mateo.path}/overview`, `${homeOf(foster)}/cards`])
    expect(JSON.stringify(await auditor.read(path))).toContain('"medicaidNumber":null');
  expect(pdfText(await auditor.read(`${mateo.path}/passport`))).not.toContain(care.medicaidNumber);
});

test('nobody is both barred and permitted, and the passport leads with allergies and bars', async () => {
  const twin = { id: randomUUID(), name: 'victor salas', contact: 'Permitted' };
  expect((await field.post(`${sofia.path}/child-contacts`, twin)).status).toBe(400);
  expect(pdfText(await field.read(`${sofia.path}/passport`))).toMatch(
    /No known allergies.*No contact with Victor Salas.*Date of birth.*00100200302/,
  );
  const ava = await portal.childId('Ava');
  expect(pdfText(await field.read(`/children/children/${ava}/passport`))).toContain(
    'Allergies not recorded',
  );
});

test("a family's photo shows once staff accept it, without its file's name", async () => {
  const { body } = await foster.upload(`${homeOf(foster)}/files`, 'Alvarez porch.heic', files.heic);
  const close = await ask(foster, sofia, {
    section: 'child-photos',
    proposal: { takenOn: day(-1), fileId: body.id },
  });
  const photoId = async () => (await foster.read(`${recordOf(foster, sofia)}/overview`)).photoId;
  expect(await photoId()).toBeNull();
  await close('done');
  const { headers } = await foster.get(
    `${recordOf(foster, sofia)}/child-photos/${await photoId()}/file`,
  );
  expect(headers.get('content-type')).toMatch(/^image/);
  expect(headers.get('content-disposition')).not.toContain('Alvarez');
  expect(pdfImages(await foster.read(`${recordOf(foster, sofia)}/passport`))).toHaveLength(1);
});

test('an import that bars someone again is not taken for the bar that has ended', async () => {
  const [victor] = await sofia.list('child-contacts');
  await field.patch(`${sofia.path}/child-contacts/${victor.id}`, { version: 1, endDate: day(-1) });
  expect((await cardOf(foster, sofia)).barred).toEqual([]);
  const admin = await portal.as('admin');
  const send = async (file) =>
    (
      await admin.upload(
        '/children/sections/child-contacts/import?laterEdit=overwrite',
        'a.csv',
        file,
      )
    ).body;
  expect(
    (await send('clientId,name,contact\nC-2002,Victor Salas,No contact')).errors,
  ).toMatchObject([{ message: expect.stringContaining('Add an endDate column') }]);
  await send('clientId,name,contact,endDate\nC-2002,Victor Salas,No contact,');
  expect((await cardOf(foster, sofia)).barred).toMatchObject([{ name: 'Victor Salas' }]);
});

test('the homes that have a child hear of a new or corrected allergy, and not of its date', async () => {
  const told = async (family) => (await unreadOf(family)).filter((one) => /allergies/.test(one));
  const notices = async () =>
    (
      await portal.query(
        `SELECT FROM shared.notices WHERE title::text LIKE '%allergies have%' AND user_id = $1`,
        [foster.session.id],
      )
    ).length;
  const id = randomUUID();
  await field.post(`${mateo.path}/allergies`, { id, allergen: 'Penicillin' });
  expect([await told(foster), await told(kinship)]).toEqual([
    ["A child's allergies have changed"],
    [],
  ]);
  await field.patch(`${mateo.path}/allergies/${id}`, { version: 1, notedOn: day(-1) });
  expect(await notices()).toBe(1);
  await field.patch(`${mateo.path}/allergies/${id}`, { version: 2, response: 'Call 911' });
  expect(await notices()).toBe(2);
});

test('they hear of a barred contact and of a condition too, and once of an import', async () => {
  const admin = await portal.as('admin');
  const told = async () =>
    (await unreadOf(foster)).filter((one) => /(has|have) changed$/.test(one));
  const [contacts, id] = [`${mateo.path}/child-contacts`, randomUUID()];
  const CONTACT = 'Who may have contact with a child has changed';
  await field.post(contacts, { id, name: 'Ray Dunn', contact: 'Permitted' });
  expect(await told()).toEqual([]);
  await field.patch(`${contacts}/${id}`, { version: 1, contact: 'Barred' });
  await field.post(`${mateo.path}/child-conditions`, { id: randomUUID(), condition: 'Kiwi' });
  expect(await told()).toEqual(["A child's conditions have changed", CONTACT]);
  expect((await allergiesIn(foster, mateo)).unlisted).toEqual(['Kiwi']);

  const load = (name, file) => admin.upload(`/children/sections/${name}/import`, 'a.csv', file);
  const file = 'clientId,name,contact\nC-2001,Al Roy,Barred\nC-2002,Al Roy,Barred';
  await load('child-contacts', 'clientId,name,contact\nC-2001,Bo Lee,Permitted');
  await load('child-contacts', file);
  await load('child-contacts', file);
  const { body } = await load('medications', 'clientId,medication,dosage\nC-2002,Cetirizine,5 mg');
  const ORDER = 'A medication has changed';
  expect((await told()).slice(0, -2)).toEqual([ORDER, CONTACT]);
  await admin.post('/children/sections/medications/import/undo', { importId: body.id });
  expect((await told()).slice(0, -2)).toEqual([ORDER, ORDER, CONTACT]);
  expect(await unreadOf(kinship)).not.toContain(CONTACT);
});
