import { randomUUID } from 'node:crypto';
import { inEnglish } from '@hearth/contracts';
import {
  borrowPortal,
  day,
  openWithReason,
  pdfText,
  queueOf,
  sealCase,
  sendAway,
  unreadOf,
  visitsOf,
  withoutVisits,
} from '@hearth/testing';

let portal, foster, field, relief, supervisor, admin, auditor, visits, mateo, sister;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, field, relief, supervisor, admin, auditor] = await Promise.all(
    ['foster', 'field', 'relief', 'supervisor', 'admin', 'auditor'].map((one) => portal.as(one)),
  );
  await withoutVisits(portal);
  visits = visitsOf(foster.session.providerId);
  mateo = await portal.childId('Mateo');
  [{ id: sister }] = await portal.query(`SELECT id FROM children.children WHERE number = 'C-2002'`);
});
afterEach(() => portal.stop());

const queue = async (who) =>
  (
    await Promise.all(
      ['visits', 'unseen'].map((kind) => who.read(`/work-queue?kind=${kind}&scope=all`)),
    )
  )
    .flatMap(({ items }) => items)
    .filter(({ providerId }) => providerId === foster.session.providerId)
    .map(({ title }) => inEnglish(title.text, title.values));
const written = async (who, id) => JSON.stringify((await visits.read(who, id)).document.blocks);
const draft = (who, id, typed, version = 0) =>
  who.put(`${visits.home}/visits/${id}/draft`, { version, writer: randomUUID(), typed });
const addendum = (who, id, text, own = randomUUID()) =>
  who.post(`${visits.home}/visits/${id}/addenda`, { id: own, text });

test('a visit is returned, corrected and approved, and then takes only addenda', async () => {
  const form = await visits.filledIn(field);
  const { id } = form;
  const { reference } = (await field.post(`${visits.home}/visits`, form)).body;
  expect((await field.post(`${visits.home}/visits`, form)).body).toEqual({ reference });
  expect(await unreadOf(supervisor)).toContain(`Please approve visit ${reference}`);
  expect([await queue(supervisor), await queue(field)]).toEqual([
    [`Approve visit ${reference}`],
    [],
  ]);

  expect(await visits.act(supervisor, id, 'return')).toBe(400);
  expect(await visits.act(supervisor, id, 'return', 'Say more of school')).toBe(204);
  expect(await unreadOf(field)).toContain(`Please correct visit ${reference}`);
  expect(await queue(field)).toEqual([`Correct visit ${reference}`]);
  expect(await field.read(`${visits.home}/visits/${id}`)).toMatchObject({
    returned: { narrative: 'A quiet afternoon', signature: null },
    returnedBy: { note: 'Say more of school' },
  });

  const { version: stale } = await visits.read(supervisor, id);
  const again = await visits.visit(field, { id, narrative: 'School goes well' });
  expect(again.body).toEqual({ reference });
  expect(await visits.act(supervisor, id, 'approve', null, stale)).toBe(409);
  expect(await visits.act(supervisor, id, 'approve')).toBe(204);
  expect([await queue(supervisor), await queue(field)]).toEqual([[], []]);

  expect((await visits.visit(field, { id, narrative: 'Changed' })).status).toBe(410);
  expect((await draft(field, id, {})).status).toBe(410);
  expect(await visits.act(field, id, 'strike', 'Oops')).toBe(409);
  const twice = randomUUID();
  await addendum(field, id, 'The dog is new', twice);
  await addendum(field, id, 'The dog is new', twice);
  expect((await written(field, id)).match(/The dog is new/g)).toHaveLength(1);
  const { blocks, phrases, asTyped } = (await visits.read(field, id)).document;
  const { label: stamp, text: added } = blocks.at(-1);
  expect([added, phrases[stamp].text, asTyped.includes(stamp)]).toEqual([
    'The dog is new',
    'Addendum by {{name}}, {{date, day}}, {{time, time}} {{zone}}',
    true,
  ]);
  const text = await pdfText((await auditor.get(`${visits.home}/visits/${id}/pdf`)).body);
  expect(text).toMatch(/Approved by.*Seen alone.*Mateo.*School goes well.*The dog is new/s);
  expect(text).not.toMatch(/quiet afternoon|Say more/);
});

test('a visit with a concern waits on the Safety tab alone, and is an ordinary one to correct', async () => {
  const id = randomUUID();
  const { reference } = (
    await visits.visit(field, { id, weapons: 'Concern', concerns: 'A rifle by the door' })
  ).body;
  const safety = async (who) => (await queueOf(who, 'safety')).filter((todo) => todo.id === id);
  expect(await safety(supervisor)).toMatchObject([
    { urgent: true, title: { values: { reference } } },
  ]);
  expect([await queue(supervisor), await safety(field)]).toEqual([[], []]);
  await visits.act(supervisor, id, 'return', 'Where is it now?');
  expect([await safety(supervisor), await queue(field)]).toEqual([
    [],
    [`Correct visit ${reference}`],
  ]);
});

test('a visit is refused for the future, for a child who was not there or is left out, and for a concern without words', async () => {
  const fault = async (more) => (await visits.visit(field, more)).body.errors?.[0].field;
  expect(await fault({ date: day(1) })).toBe('date');
  expect(await fault({ date: day(-200), seenAlone: [mateo] })).toBe('seenAlone');
  expect(await fault({ seenAlone: [mateo] })).toBe('seenAlone');
  expect(await fault({ notSeen: [mateo] })).toBe('seenAlone');
  expect(await fault({ weapons: 'Concern' })).toBe('concerns');
  expect(await fault({ signature: 'Someone Else' })).toBe('signature');
  expect(await fault({ caregiverSignature: 'Dana Whitfield' })).toBe('caregiverSignature');
  expect(await fault({ weapons: null })).toBe('weapons');
  const forFamily = { task: 'Call', ownerId: foster.session.id, dueDate: day(1) };
  expect(await fault({ followUps: [forFamily] })).toBe('followUps.0.ownerId');
  expect(await visits.list(admin)).toEqual([]);
  expect(await fault({ place: 'At the office', weapons: null })).toBeUndefined();
});

test.each([
  ['sent it', (id) => visits.visit(supervisor, { id })],
  [
    'typed in its draft',
    async (id) => {
      await draft(supervisor, id, { narrative: 'Mine' });
      await visits.visit(field, { id, draft: { version: 1, writer: randomUUID() } });
    },
  ],
  [
    'added to it',
    async (id) => {
      await visits.visit(field, { id });
      await addendum(supervisor, id, 'Also');
    },
  ],
])('a supervisor who %s cannot approve a visit, and an Admin can', async (_, write) => {
  const id = randomUUID();
  await write(id);
  expect(await queue(supervisor)).toEqual([]);
  expect(await visits.act(supervisor, id, 'approve')).toBe(403);
  expect(await queue(admin)).toEqual([expect.stringMatching(/^Approve visit/)]);
  expect(await visits.act(admin, id, 'approve')).toBe(204);
});

test('the only Admin approves their own visit if the home has no supervisor, and it says so', async () => {
  const { id } = await visits.visit(admin);
  expect([await queue(admin), await visits.act(admin, id, 'approve')]).toEqual([[], 403]);
  await portal.query('UPDATE gateway.users SET supervisor_id = NULL');
  expect(await queue(admin)).toEqual([expect.stringMatching(/^Approve visit/)]);
  expect((await visits.read(admin, id)).actions).toContain('approve');
  expect(await visits.act(admin, id, 'approve')).toBe(204);
  expect(await written(admin, id)).toContain('its writer, as nobody else could');
});

test('a writer takes a visit back, and a supervisor a decision', async () => {
  const { id } = await visits.visit(field);
  expect(await visits.act(field, id, 'withdraw')).toBe(204);
  expect(await visits.act(supervisor, id, 'approve')).toBe(409);
  await visits.visit(field, { id, minutes: 20 });
  await visits.act(supervisor, id, 'approve');
  await visits.act(field, id, 'share');
  expect(await visits.act(admin, id, 'reopen')).toBe(409);
  expect(await visits.act(supervisor, id, 'reopen')).toBe(204);
  expect(await visits.read(field, id)).toMatchObject({ status: 'waiting', shared: false });
  expect(await written(field, id)).not.toContain('Approved by');

  await visits.act(supervisor, id, 'return', 'Wrong day');
  await draft(field, id, { narrative: 'Half corrected' });
  expect(await visits.act(supervisor, id, 'reopen')).toBe(409);
});

test('one that is struck out counts nowhere, and only its writers and supervisors see it, until it is put back', async () => {
  const followUps = [{ task: 'Bring a crib', ownerId: field.session.id, dueDate: day(3) }];
  const { id } = await visits.visit(field, { followUps });
  expect(await queue(field)).toEqual(['Bring a crib']);
  expect(await visits.act(field, id, 'strike', 'Wrong home')).toBe(204);
  expect([await queue(field), await queue(supervisor)]).toEqual([
    ['Not seen this month'],
    ['Not seen this month'],
  ]);
  const opening = () =>
    Promise.all([field, supervisor, auditor].map((one) => visits.opens(one, id)));
  expect(await opening()).toEqual([true, true, false]);
  expect((await addendum(field, id, 'More')).status).toBe(409);

  await visits.act(field, id, 'restore');
  expect(await opening()).toEqual([true, true, true]);
  expect(await queue(field)).toEqual(['Bring a crib']);
});

test('a family learns nothing of a draft, a visit or a note, unless and while it is shared', async () => {
  const paths = [
    `/providers/${foster.session.providerId}/todos`,
    '/notices',
    `${visits.home}/visits`,
  ];
  const known = () => Promise.all(paths.map((path) => foster.read(path)));
  const before = await known();
  await draft(field, randomUUID(), { narrative: 'Private' });
  const [visit, note] = [await visits.visit(field), await visits.note(field)];
  expect(await visits.act(field, visit.id, 'share')).toBe(409);
  await visits.act(supervisor, visit.id, 'return', 'For staff alone');
  await visits.visit(field, { id: visit.id });
  await visits.act(supervisor, visit.id, 'approve');
  expect(await known()).toEqual(before);

  for (const { id } of [visit, note]) {
    expect((await foster.get(`${visits.home}/visits/${id}/pdf`)).status).toBe(404);
    await visits.act(field, id, 'share');
    expect((await unreadOf(foster))[0]).toMatch(/^The agency has shared/);
    expect((await visits.list(foster)).map((one) => one.id)).toEqual([id]);
    expect(await visits.read(foster, id)).toMatchObject({ steps: [], actions: [] });
    await visits.act(field, id, 'unshare');
    expect(await visits.opens(foster, id)).toBe(false);
    expect(await known()).toEqual(before);
  }
});

test('a seal hides what names the child or may speak of them, and outside the caseload only what is about an opened child shows', async () => {
  const [visit, ofHome, ofMateo, ofSister] = [
    await visits.visit(field),
    await visits.note(field),
    await visits.note(field, { about: [mateo] }),
    await visits.note(field, { about: [sister] }),
  ].map(({ id }) => id);
  const drafted = randomUUID();
  await draft(field, drafted, { narrative: 'The boy' });
  const seenBy = async (who) => (await visits.list(who)).map(({ id }) => id).sort();
  expect(await seenBy(relief)).toEqual([]);
  expect((await visits.note(relief)).status).toBe(403);
  await openWithReason(relief, mateo);
  expect(await seenBy(relief)).toEqual([ofMateo]);

  await sealCase(admin, 'C-2001');
  expect(await seenBy(admin)).toEqual([visit, ofHome, ofMateo, ofSister, drafted].sort());
  expect(await seenBy(supervisor)).toEqual([ofSister]);
  expect(await seenBy(field)).toEqual([ofHome, ofSister, drafted].sort());
  expect((await supervisor.get(`${visits.home}/visits/${drafted}`)).status).toBe(404);
  expect(await queue(supervisor)).toEqual([]);
  expect(JSON.stringify(await field.read('/forms/roster'))).not.toContain(mateo);

  const forSupervisor = [{ task: 'Call', ownerId: supervisor.session.id, dueDate: day(1) }];
  expect((await visits.visit(field, { followUps: forSupervisor })).status).toBe(400);
  const { id, body } = await visits.visit(field);
  expect([await visits.opens(field, id), await visits.opens(supervisor, id)]).toEqual([
    true,
    false,
  ]);
  expect(await unreadOf(admin)).toContain(`Please approve visit ${body.reference}`);
});

test("a follow-up is in its owner's queue until it is done, stays done through a correction, and passes to a cover or the next worker", async () => {
  const followUps = [
    { task: 'Bring a crib', ownerId: field.session.id, dueDate: day(3) },
    { task: 'Call the school', ownerId: supervisor.session.id, dueDate: day(0) },
  ];
  const { id, body } = await visits.visit(field, { followUps });
  const tasks = async (who) => (await queue(who)).filter((title) => !/visit|seen/.test(title));
  expect([await tasks(field), await tasks(supervisor)]).toEqual([
    ['Bring a crib'],
    ['Call the school'],
  ]);
  expect(await unreadOf(supervisor)).toContain(`Please approve visit ${body.reference}`);

  const [crib] = (await visits.read(field, id)).followUps;
  const mark = (done) => field.put(`${visits.home}/follow-ups/${crib.id}`, { done });
  await mark(true);
  await visits.act(field, id, 'withdraw');
  await visits.visit(field, { id, followUps: followUps.toReversed() });
  expect((await visits.read(field, id)).followUps[1]).toMatchObject({
    id: crib.id,
    doneOn: day(0),
  });
  expect(await tasks(field)).toEqual([]);
  await mark(false);
  expect((await queueOf(field, 'visits')).find((one) => one.id === crib.id).days).toBe(3);

  const away = await sendAway(field, relief);
  expect(await tasks(relief)).toEqual(['Bring a crib']);
  await away.end();
  await portal.query(
    `UPDATE provider_records.workers SET user_id = $1 WHERE provider_id = $2 AND end_date IS NULL`,
    [relief.session.id, foster.session.providerId],
  );
  expect(await tasks(field)).toEqual([]);
  expect(await tasks(relief)).toContain('Bring a crib');
});

test('a returned visit still names an adult who has moved out since', async () => {
  const { members } = await field.read(`${visits.home}/roster`);
  const memberIds = members.map(({ id }) => id);
  const { id } = await visits.visit(field, { date: day(-3), memberIds });
  await visits.act(supervisor, id, 'return', 'Say more');
  await portal.query(
    `UPDATE provider_records.household SET end_date = $1 WHERE name = 'Samuel Okafor'`,
    [day(-1)],
  );
  expect(
    (await visits.visit(field, { id, date: day(-3), memberIds, narrative: 'More' })).status,
  ).toBe(201);
  expect(await written(field, id)).toContain('Samuel Okafor');
  expect((await relief.get(`${visits.home}/roster`)).status).toBe(403);
});

test("a supervisor's strike stands, and leaves the writer their newest words", async () => {
  const { id } = await visits.visit(field);
  await visits.act(supervisor, id, 'return', 'Say more');
  await draft(field, id, { narrative: 'Much more' });
  await visits.act(supervisor, id, 'strike', 'Wrong home');
  expect(await visits.act(field, id, 'restore')).toBe(409);
  expect((await field.read(`${visits.home}/visits/${id}`)).returned.narrative).toBe('Much more');
});

test('an imported visit is not approved by its worker, and a correction keeps its follow-ups', async () => {
  await portal.import(
    'visits',
    `providerNumber,date,contact,worker,status,narrative,followUps
900101,${day(-2)},Visit,"Vega, Marisol",waiting,Hers,Book the dentist`,
  );
  const [{ id }] = await visits.list(supervisor);
  expect(await visits.act(supervisor, id, 'approve')).toBe(403);
  for (const narrative of ['Once', 'Twice']) {
    await visits.act(admin, id, 'return', 'Say more');
    await visits.visit(field, { id, narrative });
    expect((await written(field, id)).match(/Book the dentist/g)).toHaveLength(1);
  }
});
