import { randomUUID } from 'node:crypto';
import {
  addresseesOf,
  borrowPortal,
  caseOf,
  day,
  openWithReason,
  pdfText,
  sealCase,
  secondAdmin,
  sendAway,
  startThread,
  visitsOf,
} from '@hearth/testing';

let portal, admin, field, relief, adminstaff, contracts, foster, mateo, forms;

beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field, relief, adminstaff, contracts, foster] = await Promise.all(
    ['admin', 'field', 'relief', 'adminstaff', 'contracts', 'foster'].map(portal.as),
  );
  mateo = await portal.childId('Mateo');
  forms = foster.home.replace('provider-records', 'forms');
});
afterEach(() => portal.stop());

const opens = async (who, childId = mateo) =>
  (await who.get(`/children/children/${childId}`)).status;

const mailedTo = (path, body) => addresseesOf(portal, foster, path, body);

test('a sealed child answers as one who does not exist, also to whoever had opened or covers it, and the family notices nothing', async () => {
  await openWithReason(relief, mateo);
  await sendAway(field, relief);
  const seal = await sealCase(admin, 'C-2001', [admin, field]);
  expect((await relief.get(`/children/children/${mateo}`)).body).toEqual(
    (await relief.get(`/children/children/${randomUUID()}`)).body,
  );
  expect([
    await opens(field),
    await opens(adminstaff),
    await opens(relief, await portal.childId('Sofía')),
  ]).toEqual([200, 404, 200]);
  expect(await caseOf(admin, mateo).opensTo(foster)).toBe(true);
  expect((await admin.post('/sealed-cases', seal.body)).status).toBe(204);
  expect((await admin.post('/sealed-cases', { ...seal.body, id: randomUUID() })).status).toBe(400);
  for (let tries = 0; tries < 2; tries++) expect((await seal.lift()).status).toBe(204);
  expect(await opens(adminstaff)).toBe(200);
});

test('a worker who is named reaches the case without having the home', async () => {
  await sealCase(admin, '900101', [admin, relief]);
  expect([await opens(relief), await opens(field), (await field.get(foster.home)).status]).toEqual([
    200, 404, 404,
  ]);
  expect((await relief.read('/provider-records/providers?scope=mine')).items).toMatchObject([
    { number: '900101' },
  ]);
  expect(
    (await caseOf(field, await portal.childId('Wren')).place(foster)).body.errors[0].field,
  ).toBe('providerId');
});

test("what is about a sealed child is mailed to those who are named, and the rest to the home's worker", async () => {
  await sealCase(admin, 'C-2001', [await secondAdmin(portal), relief]);
  const log = (childId) => ({
    childId,
    memberId: foster.session.memberId,
    date: day(0),
    notes: 'A good day',
  });
  expect(await mailedTo(`${forms}/daily-logs`, log(mateo))).toEqual([adminstaff.session.email]);
  expect(
    await mailedTo(`${foster.home}/requests`, { kind: 'message', description: 'Hello' }),
  ).toEqual([adminstaff.session.email]);
  expect(await mailedTo(`${forms}/daily-logs`, log(await portal.childId('Sofía')))).toEqual([
    field.session.email,
  ]);
  expect(
    await mailedTo(`${foster.home}/requests`, {
      kind: 'addition',
      section: 'pets',
      description: 'A hen',
    }),
  ).toEqual([field.session.email]);
});

test("a family is not told that its worker has what a child's seal keeps from her, and she learns nothing by that", async () => {
  const answeredBy = async (who) => (await who.read(`${foster.home}/profile`)).answeredBy;
  await sealCase(admin, 'C-2001');
  expect([await answeredBy(foster), await answeredBy(field)]).toEqual([null, 'Dana Whitfield']);
});

test('an Admin who is not named learns only that there is a seal, and cannot change it unseen', async () => {
  expect(
    (
      await admin.post('/sealed-cases', {
        id: randomUUID(),
        of: 'child',
        number: 'C-2001',
        reason: 'Why',
        staffIds: [field.session.id],
      })
    ).body.errors[0].field,
  ).toBe('staffIds');
  const { id } = await sealCase(admin, 'C-2001', [await secondAdmin(portal)]);
  expect((await admin.read('/sealed-cases')).items[0]).toMatchObject({
    id,
    name: null,
    reason: null,
    subjectId: null,
  });
  const naming = (who, version) =>
    admin.put(`/sealed-cases/${id}`, { version, staffIds: [who.session.id] });
  await naming(admin, 1);
  expect((await naming(adminstaff, 1)).status).toBe(409);
  expect((await admin.read('/sealed-cases')).items[0]).toMatchObject({
    name: 'Mateo Rivera (C-2001)',
    reason: 'In the news',
  });
  expect((await adminstaff.read('/demo/mailbox')).items[0].subject).toMatch(
    /You are no longer named in sealed case S-\d+/,
  );

  await naming(adminstaff, 2);
  await admin.post(`/staff-users/${adminstaff.session.id}/lock`);
  expect((await admin.read('/work-queue?kind=access')).items).toMatchObject([
    { urgent: true, title: { text: 'Name an Admin for sealed case {{reference}}' } },
    { title: { text: 'Hand over the homes of {{name}}' } },
  ]);
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'Mateo is ill',
  });
  const [mail] = (await admin.read('/demo/mailbox')).items;
  expect(mail).toMatchObject({
    to: admin.session.email,
    subject: expect.stringMatching(/^New message R-\d+$/),
  });
  expect(JSON.stringify(mail)).not.toMatch(/Mateo|Okafor/);
});

test('an import skips the lines of a sealed case, and an undo leaves its rows', async () => {
  const path = '/children/sections/strengths/import';
  const { body: report } = await adminstaff.upload(
    path,
    'a.csv',
    'clientId,strength\nC-2001,Chess\nC-2002,Chess',
  );
  await sealCase(admin, 'C-2001');
  expect((await adminstaff.post(`${path}/undo`, { importId: report.id })).body.last.undone).toEqual(
    { removed: 1, restored: 0, kept: 1 },
  );
  const file = 'number,name,birthDate\nc-2001,Someone Else,2015-01-01\nC-3000,New Child,2015-01-01';
  const { body } = await adminstaff.upload('/children/sections/children/import', 'a.csv', file);
  expect(body).toMatchObject({
    saved: true,
    created: 1,
    updated: 0,
    notices: [expect.stringMatching(/^Line 2: It is skipped/)],
  });
  expect((await portal.hearth('export', 'children')).stdout).toContain('Mateo Rivera');
});

test("a sealed child's payments still add up, and a sealed home's claim is paid only by someone who is named", async () => {
  const totals = async () => (await contracts.read(`${forms}/statements`)).items;
  const before = await totals();
  await sealCase(admin, 'C-2001');
  expect(await totals()).toEqual(before);

  const claim = (await contracts.read(`${forms}/mileage`)).items.find(
    ({ status }) => status === 'field-approved',
  );
  await contracts.post(`${forms}/mileage/${claim.id}/contracts-decision`, {
    version: 2,
    status: 'approved',
  });
  await sealCase(admin, '900101');
  const id = randomUUID();
  expect((await contracts.post('/forms/batches', { id })).status).toBe(409);
  await admin.post('/forms/batches', { id });
  expect((await contracts.read('/forms/batches')).items).toMatchObject([
    { claims: 1, total: claim.total },
  ]);
  expect((await contracts.post(`/forms/batches/${id}/paid`, { paidOn: day(0) })).status).toBe(403);
  expect((await admin.post(`/forms/batches/${id}/paid`, { paidOn: day(0) })).status).toBe(204);
});

test('a batch that a seal divides is exported and paid only whole, so no claim is paid twice', async () => {
  await portal.query(`UPDATE forms.claims SET status = 'approved' WHERE batch_id IS NULL`);
  const id = randomUUID();
  await contracts.post('/forms/batches', { id });
  await sealCase(admin, '900102');
  const seenBy = async (who) => [
    (await who.read('/forms/batches')).items[0].forAdmin,
    (await who.get(`/forms/batches/${id}/export`)).status,
  ];
  expect([await seenBy(contracts), await seenBy(admin)]).toEqual([
    [true, 403],
    [false, 200],
  ]);
  await admin.post(`/forms/batches/${id}/paid`, { paidOn: day(0) });
  expect(await seenBy(contracts)).toEqual([false, 200]);
});

test('no family finds a sealed child among those who wait, and a sealed child still takes a bed', async () => {
  const waiting = async () => (await foster.read('/children/waiting')).total;
  const beds = async () =>
    (
      await field.read(`/children/children/${await portal.childId('Lucía')}/matches?search=Okafor`)
    ).items[0].reasons.map(({ values }) => values);
  const [all, reasons] = [await waiting(), await beds()];
  await sealCase(admin, 'C-2007');
  await sealCase(admin, 'C-2001');
  expect(await waiting()).toBe(all - 1);
  expect(await beds()).toEqual([{ siblings: 1 }, ...reasons.slice(1)]);
});

test("a worker who is not named keeps a claim's draft for the other children, and sees none with the sealed one", async () => {
  await sealCase(admin, 'C-2001');
  const save = (who, id, childIds, version = 0) =>
    who.put(`${forms}/mileage/${id}/draft`, {
      typed: { trips: [{ childIds }] },
      version,
      writer: id,
    });
  const [own, theirs] = [randomUUID(), randomUUID()];
  for (const version of [0, 1])
    expect((await save(field, own, [await portal.childId('Sofía')], version)).status).toBe(200);
  await save(foster, theirs, [mateo]);
  expect([
    (await field.get(`${forms}/mileage/${theirs}`)).status,
    (await admin.get(`${forms}/mileage/${theirs}`)).status,
  ]).toEqual([404, 200]);
});

const troublesOf = async (who) =>
  (await who.read('/work-queue?kind=access')).items.map(({ title }) => title.text);

test('the Admin who is named hears of a worker who is not, of an earlier opening, and of a second record', async () => {
  await openWithReason(relief, mateo);
  const { id } = await sealCase(admin, '900101');
  expect(await foster.read(`${foster.home}/profile`)).toMatchObject({
    worker: { name: 'Dana Whitfield', available: false },
    answeredBy: null,
    sealed: false,
  });
  expect(await troublesOf(admin)).toEqual([
    'Sealed case {{reference}} does not name its worker',
    'Review why {{name}} opened a record',
  ]);
  await admin.put(`/sealed-cases/${id}`, {
    version: 1,
    staffIds: [admin.session.id, field.session.id],
  });
  expect(await foster.read(`${foster.home}/profile`)).toMatchObject({
    worker: { available: true },
    answeredBy: 'Dana Whitfield',
  });
  expect(await troublesOf(admin)).toHaveLength(1);

  const { birthDate } = await admin.read(`/children/children/${mateo}`);
  const second = randomUUID();
  await relief.post('/children/children', {
    id: second,
    number: 'NEW-1',
    name: 'mateo rivera',
    birthDate,
  });
  expect((await admin.read('/work-queue?kind=access')).items[0]).toMatchObject({
    title: { text: 'A child of sealed case {{reference}} is on record twice' },
    link: expect.stringContaining(`child=${second}`),
  });
});

test('the trail names each home that is opened or closed to an auditor, unless it is sealed from the reader', async () => {
  const [id, other] = [randomUUID(), await secondAdmin(portal)];
  const ida = {
    name: 'Ida Marsh',
    username: 'ida',
    email: 'ida@state.example',
    roles: ['Auditor'],
    auditUntil: day(9),
  };
  await admin.post('/staff-users', { ...ida, id, auditedHomes: '900101 900102' });
  await admin.put(`/staff-users/${id}`, { ...ida, version: 1, auditedHomes: '900102' });
  const homesOf = async (who) =>
    (await who.read('/audit?person=ida')).items
      .filter(({ action }) => action.startsWith('user.audit'))
      .map(({ action, home }) => `${action} ${home}`)
      .sort();
  expect(await homesOf(other)).toEqual([
    'user.audit-home Nguyễn, Linh',
    'user.audit-home Okafor, Grace & Samuel',
    'user.audit-home-end Okafor, Grace & Samuel',
  ]);
  await sealCase(admin, '900101');
  const trail = JSON.stringify(await other.read('/audit?person=ida'));
  expect([trail.includes('Okafor'), trail.includes(foster.session.providerId)]).toEqual([
    false,
    false,
  ]);
});

test("a sealed child's name in a sibling's log, message or note reaches only those whom the seal names", async () => {
  await sealCase(admin, 'C-2002');
  const said = 'He cried.\nSOFIA ran away.';
  const ofChildren = { home: foster.home.replace('provider-records', 'children') };
  const about = { kind: 'update', section: 'children', childId: mateo, rowId: mateo };
  const thread = await startThread(ofChildren, { ...about, description: said }, foster);
  await thread.reply(foster, 'He is calm now');
  const [log] = (await foster.read(`${forms}/daily-logs?child=${mateo}`)).items.filter(
    ({ reference }) => reference,
  );
  const visits = visitsOf(foster.session.providerId);
  const note = await visits.note(admin, { about: [mateo], narrative: said });
  expect(
    (await foster.post(`${forms}/daily-logs/${log.id}/addenda`, { id: randomUUID(), text: said }))
      .status,
  ).toBe(204);

  const book = `${forms}/log-book/pdf?child=${mateo}&from=${log.date}&to=${log.date}`;
  const paths = [
    thread.path,
    `${ofChildren.home}/requests`,
    `${forms}/daily-logs/${log.id}`,
    `${forms}/visits/${note.id}/record`,
  ];
  const readBy = async (who) =>
    [
      ...(await Promise.all(paths.map(async (path) => JSON.stringify((await who.get(path)).body)))),
      await pdfText(await who.read(book)),
    ].map((text) => text.includes('ran away'));
  expect([await readBy(field), await readBy(admin)]).toEqual([
    Array(5).fill(false),
    Array(5).fill(true),
  ]);
  expect(JSON.stringify(await field.read(thread.path))).toContain('calm now');
  const mails = await portal.query(
    `SELECT DISTINCT payload ->> 'to' AS "to" FROM shared.outbox WHERE payload::text LIKE '%ran away%' AND payload ? 'to'`,
  );
  expect(mails).toEqual([{ to: admin.session.email }]);
});
