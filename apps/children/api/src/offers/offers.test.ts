import { randomUUID } from 'node:crypto';
import {
  awaitAgreement,
  borrowPortal,
  caseOf,
  day,
  eventually,
  inHours,
  offerTo,
  queueOf,
  sealCase,
  sendAway,
  toldOf,
} from '@hearth/testing';

let portal, field, admin, foster, kinship, heidi, lucia, mateo, sofia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, admin, foster, kinship] = await Promise.all(
    ['field', 'admin', 'foster', 'kinship'].map(portal.as),
  );
  heidi = await portal.asMember('Heidi Brandt');
  [lucia, mateo, sofia] = await Promise.all(
    ['Lucía', 'Mateo', 'Sofía'].map(async (name) => caseOf(field, await portal.childId(name))),
  );
});
afterEach(() => portal.stop());

const ASKED = 'Can you take a child?!';
const toAll = (more?) => offerTo(field, [foster, kinship, heidi], [lucia.id], more);
const told = (who, offer) => toldOf(portal, who, offer);
const outcomes = (offer) =>
  Promise.all([foster, kinship, heidi].map(async (one) => (await offer.seenBy(one)).outcome));
const todoOf = async (family, { id }) =>
  (await family.read(`/providers/${family.session.providerId}/todos`)).items.find(
    (todo) => todo.id === id,
  );
const queued = async (who, { id }) => (await queueOf(who, 'offers')).find((todo) => todo.id === id);
const trail = async ({ id }, action) =>
  (
    await portal.query('SELECT 1 FROM shared.audit WHERE subject_id = $1 AND action = $2', [
      id,
      action,
    ])
  ).length;

test('an offer to three homes ends in one placement, its agreement, and thanks', async () => {
  const offer = await toAll();
  expect((await field.post('/children/offers', offer.sent)).status).toBe(204);
  const seen = await offer.seenBy(kinship);
  expect(seen).toMatchObject({
    outcome: 'open',
    senderName: 'Dana Whitfield',
    children: [{ age: 2, gender: 'Female', needs: 'Has an inhaler', rate: 3000 }],
  });
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Luc|Rivera|White"|Okafor|${lucia.id}`));
  expect((await todoOf(kinship, offer)).link).toBe(`/offers?id=${offer.id}`);

  await offer.answer(kinship, 'yes');
  await offer.answer(kinship, 'yes');
  expect((await offer.answer(foster, 'no')).body.errors[0].field).toBe('reason');
  await offer.answer(foster, 'no', 'No room right now');
  expect(await todoOf(foster, offer)).toBeUndefined();
  expect((await offer.read()).homes).toMatchObject([
    { answer: null, seen: false },
    { answer: 'yes', seen: true, log: [{ byName: 'Linh Nguyễn' }] },
    { answer: 'no', log: [{ reason: 'No room right now' }] },
  ]);
  expect(await told(field, offer)).toEqual(['A home said yes to your offer!']);
  expect((await queued(field, offer)).title.text).toBe('Confirm a home for {{names}}');

  expect((await offer.confirm(heidi)).status).toBe(409);
  expect((await offer.confirm(kinship, field, '')).body.errors[0].field).toBe('overrideReason');
  expect((await offer.confirm(kinship)).status).toBe(204);
  expect((await offer.confirm(kinship)).status).toBe(204);
  expect(await lucia.list('placements')).toMatchObject([
    { place: 'Nguyễn, Linh', rate: 3000, levelOfCare: 'Basic 1', beginDate: day(0) },
  ]);
  await awaitAgreement(kinship, 'Lucía');
  expect(await outcomes(offer)).toEqual(['elsewhere', 'yours', 'elsewhere']);
  expect(await told(kinship, offer)).toEqual([ASKED, 'Your home is confirmed. Thank you!']);
  expect(await told(heidi, offer)).toEqual([ASKED, 'Another home was found. Thank you']);
  expect((await offer.seenBy(heidi)).children).toMatchObject([{ age: 2, needs: null, rate: null }]);
  expect([await todoOf(heidi, offer), await queued(field, offer)]).toEqual([undefined, undefined]);
  // However often the worker's screen has asked.
  await offer.read();
  expect(await trail(offer, 'child.read')).toBe(1);
});

test('either caregiver sees what the other said, and a yes that was taken back cannot be confirmed', async () => {
  const [offer, samuel] = [await toAll(), await portal.asMember('Samuel Okafor')];
  await offer.answer(foster, 'yes');
  await offer.answer(samuel, 'call');
  expect((await offer.confirm(foster)).status).toBe(409);
  expect(await told(foster, offer)).toEqual([ASKED, "Your home's answer to an offer has changed"]);
  expect((await told(field, offer)).at(-1)).toBe('A home took back its yes to your offer!');

  const call = { id: randomUUID(), answer: 'yes', note: 'He was worried about the stairs' };
  await offer.call(foster, call);
  await offer.call(foster, call);
  await offer.call(foster, { answer: 'none' });
  const seen = await offer.seenBy(foster);
  expect(seen.log).toMatchObject([
    { answer: 'yes', byName: 'Dana Whitfield', byPhone: true },
    { answer: 'call', byName: 'Samuel Okafor' },
    { answer: 'yes', byName: 'Grace Okafor' },
  ]);
  expect(JSON.stringify(seen)).not.toContain('stairs');
  expect((await offer.confirm(foster)).status).toBe(204);
  expect((await offer.answer(samuel, 'call')).body.detail).toMatch(
    /Your home is already confirmed/,
  );
});

test('of two yeses and two workers at once, one home gets the child', async () => {
  const offer = await toAll();
  await Promise.all([offer.answer(foster, 'yes'), offer.answer(kinship, 'yes')]);
  const tries = await Promise.all([offer.confirm(foster), offer.confirm(kinship, admin)]);
  expect(tries.map(({ status }) => status).toSorted()).toEqual([204, 409]);
  expect(await lucia.list('placements')).toHaveLength(1);
  expect((await outcomes(offer)).toSorted()).toEqual(['elsewhere', 'elsewhere', 'yours']);
  const loser = tries[0].status === 409 ? foster : kinship;
  expect(await told(loser, offer)).toEqual([ASKED, 'Another home was found. Thank you!']);
  expect((await offer.answer(heidi, 'yes')).body.detail).toMatch(/Another home/);
});

test('past the deadline a family can only take back a yes, until the worker moves it', async () => {
  const offer = await toAll();
  await offer.answer(foster, 'yes');
  await offer.move(0.0002);
  await eventually(async () =>
    expect(await told(field, offer)).toContain('The deadline of your offer has passed!'),
  );
  expect(await offer.state()).toBe('late');
  expect(await todoOf(kinship, offer)).toBeUndefined();
  expect(await todoOf(foster, offer)).toMatchObject({ passive: true });
  expect((await offer.answer(kinship, 'yes')).body.detail).toMatch(/time to answer has passed/);
  expect((await offer.answer(foster, 'no', 'Another reason')).status).toBe(204);
  expect((await offer.call(heidi, { answer: 'yes' })).status).toBe(204);
  const teresa = await portal.asMember("Teresa D'Angelo");
  expect((await offer.add(teresa)).status).toBe(409);
  expect((await offer.move(-1)).body.errors[0].field).toBe('deadline');

  await offer.move(2);
  expect((await told(kinship, offer)).at(-1)).toBe('An offer has a new deadline!');
  expect((await offer.answer(kinship, 'yes')).status).toBe(204);
  await offer.add(teresa);
  await offer.add(teresa);
  expect(await told(teresa, offer)).toEqual([ASKED]);
});

test('a placement made some other way closes it, and tells each home what is true of it', async () => {
  const offer = await toAll();
  await offer.answer(kinship, 'yes');
  const placement = await lucia.place(foster);
  expect(await outcomes(offer)).toEqual(['direct', 'closed', 'closed']);
  expect(await told(foster, offer)).toEqual([ASKED]);
  expect(await told(kinship, offer)).toEqual([ASKED, 'An offer has closed. Thank you!']);
  expect((await offer.answer(heidi, 'yes')).status).toBe(409);
  expect((await offer.confirm(kinship)).body.detail).toMatch(/placed some other way/);
  await lucia.undo(placement.id);
  expect(await offer.state()).toBe('overtaken');
});

test('so do an import, and leaving care', async () => {
  const offer = await toAll();
  await portal.import(
    'placements',
    `clientId,kind,placeName,beginDate\nC-2005,Primary,A shelter,${day(0)}`,
  );
  expect((await offer.answer(kinship, 'yes')).status).toBe(409);
  expect(await todoOf(kinship, offer)).toBeUndefined();
  expect(await told(kinship, offer)).toEqual([ASKED, 'An offer has closed. Thank you']);

  const jonah = caseOf(field, await portal.childId('Jonah'));
  const other = await offerTo(field, [kinship], [jonah.id]);
  await jonah.edit({ endDate: day(0) });
  expect(await told(kinship, other)).toEqual([ASKED, 'An offer has closed. Thank you']);

  const admin = await portal.as('admin');
  await caseOf(admin, jonah.id).edit({ endDate: null });
  const third = await offerTo(field, [kinship], [jonah.id]);
  await admin.upload(
    '/children/sections/children/import?laterEdit=overwrite',
    'a.csv',
    `number,endDate\nC-2004,${day(0)}`,
  );
  expect(await told(kinship, third)).toEqual([ASKED, 'An offer has closed. Thank you']);
});

test('when the placement is undone it says so, and reopened it needs a new yes', async () => {
  const offer = await toAll();
  await offer.answer(foster, 'yes');
  await offer.answer(kinship, 'yes');
  await offer.answer(heidi, 'no', 'We need a break');
  await offer.confirm(foster);
  expect((await offer.reopen()).status).toBe(409);
  await lucia.undo((await lucia.summary()).placementId);
  expect(await offer.state()).toBe('undone');
  expect(await outcomes(offer)).toEqual(['calledOff', 'closed', 'closed']);

  await offer.reopen();
  expect((await told(kinship, offer)).at(-1)).toBe('An offer is open again. Can you still help?!');
  expect((await offer.confirm(kinship)).status).toBe(409);
  await offer.answer(kinship, 'yes');
  await offer.confirm(kinship);
  expect(await outcomes(offer)).toEqual(['elsewhere', 'yours', 'elsewhere']);
});

test('a child has one open offer, until it is withdrawn', async () => {
  const offer = await toAll();
  expect((await toAll()).body.detail).toMatch(/An offer for Lucía Rivera is already open/);
  await offer.answer(heidi, 'no', 'We need a break');
  expect(await told(field, offer)).toEqual(['A home said no to your offer']);
  await offer.withdraw();
  await offer.withdraw();
  expect(await told(foster, offer)).toEqual([ASKED, 'An offer has closed. Thank you']);
  expect((await offer.answer(foster, 'yes')).status).toBe(409);
  expect((await toAll()).status).toBe(204);
  expect((await offer.reopen()).status).toBe(409);
});

test('siblings are weighed together, and move together or not at all', async () => {
  const warnings = async (along) =>
    (
      await field.read(`${mateo.path}/matches?home=${kinship.session.providerId}${along}`)
    ).items[0].warnings.map(({ text }) => text);
  expect(await warnings('')).not.toContain('Full: its license allows {{limit}}');
  expect(await warnings(`&with=${sofia.id}`)).toContain('Full: its license allows {{limit}}');

  const teresa = await portal.asMember("Teresa D'Angelo");
  await teresa.put(`${teresa.home}/availability`, { version: 1, availability: 'Open' });
  const offer = await offerTo(field, [teresa], [mateo.id, sofia.id, lucia.id]);
  await offer.answer(teresa, 'yes');
  // Her license has two beds, so only the third child has a warning.
  expect((await offer.confirm(teresa, field, '')).body.errors[0].field).toBe('overrideReason');
  expect(await mateo.opensTo(foster)).toBe(true);
  await offer.confirm(teresa);
  for (const child of [mateo, sofia, lucia]) expect(await child.opensTo(teresa)).toBe(true);
  // Her home is not in this worker's caseload.
  expect((await field.get(mateo.path)).status).toBe(403);
  expect(await offer.state()).toBe('confirmed');
});

test('what is wrong with an offer is refused at its field, and nobody is asked', async () => {
  await lucia.edit({ nickname: 'LJ' });
  await lucia.edit({ race: 'White, Hispanic' });
  const needing = (needs) => ({ children: [{ id: lucia.id, needs }] });
  const cases = [
    [needing("lucia's inhaler"), 'children.0.needs', 'Take out "lucia"'],
    [needing('Misses MATEO.'), 'children.0.needs', 'Take out "MATEO"'],
    [{ school: 'With the Rivera cousins' }, 'school', 'Take out "Rivera"'],
    [{ note: 'Has Sofias toy' }, 'note', 'Take out "Sofias"'],
    [{ note: 'Her brother tito' }, 'note', 'Take out "tito"'],
    [needing('Lucy naps'), 'children.0.needs', 'Take out "Lucy"'],
    [{ note: "Has Sofi's toy" }, 'note', 'Take out "Sofi"'],
    [{ note: 'Misses Teo' }, 'note', 'Take out "Teo"'],
    [{ note: 'L.J. naps' }, 'note', 'Take out "L.J"'],
    [{ note: 'One of the Riveras' }, 'note', 'Take out "Riveras"'],
    [
      { children: [{ id: mateo.id }], note: 'Lives with Grace Okafor' },
      'note',
      '"Grace". An offer must not name the home',
    ],
    [{ note: 'She is hispanic' }, 'note', '"hispanic". An offer must not tell a race'],
    [{ note: 'Part Asian' }, 'note', 'Take out "Asian"'],
    [{ note: 'An Alaska Native' }, 'note', 'Take out "Alaska Native"'],
    [{ note: 'A white girl' }, 'note', 'Take out "white"'],
    [{ note: 'See c-2005' }, 'note', 'Take out "c-2005"'],
    [{ deadline: inHours(-1) }, 'deadline', 'has not passed'],
    [{ beginDate: day(-1) }, 'beginDate', 'has not passed'],
    [{ kind: 'Respite' }, 'endDate', 'last day'],
    [{ homeIds: [randomUUID()] }, 'homeIds', 'one of our homes'],
    [{ children: [{ id: mateo.id }] }, 'homeIds', 'already lives with Okafor'],
    [{ children: [{ id: lucia.id }, { id: lucia.id }] }, 'children', 'each child once'],
    [
      { children: [{ id: lucia.id }, { id: await portal.childId('Jonah') }] },
      'children',
      'no sibling',
    ],
  ];
  for (const [more, field, words] of cases) {
    const offer = await toAll(more);
    expect(offer.body.errors).toMatchObject([{ field, message: expect.stringContaining(words) }]);
    expect(await told(foster, offer)).toEqual([]);
  }
  expect(
    (
      await toAll(
        needing(
          'Lucid dreams, by the river. Two or more naps on a mat, a black cat and American cheese',
        ),
      )
    ).status,
  ).toBe(204);
});

test('only those who reach its children see an offer, and only the homes that they reach', async () => {
  const relief = await portal.as('relief');
  const offer = await offerTo(field, [kinship, heidi], [mateo.id, lucia.id]);
  const sees = async (who) => [
    (await who.get(offer.path)).status === 200,
    (await who.read('/children/offers')).items.some(({ id }) => id === offer.id),
    (await who.get(`/children/providers/${kinship.session.providerId}/offers/${offer.id}`))
      .status === 200,
    (await queued(who, offer)) !== undefined,
  ];
  expect(await sees(relief)).toEqual([false, false, false, false]);
  expect((await relief.post(`${offer.path}/withdrawal`)).status).toBe(404);
  expect((await offerTo(relief, [kinship], [sofia.id])).status).toBe(403);
  expect((await relief.get(`${lucia.path}/matches?with=${sofia.id}`)).status).toBe(403);
  expect((await relief.read(`${lucia.path}/offer-draft`)).children).toHaveLength(1);
  expect((await offer.answer(foster, 'yes')).status).toBe(404);
  await sendAway(field, relief);
  expect(await sees(relief)).toEqual([true, true, true, true]);

  await sealCase(admin, '900103');
  expect((await offer.read()).homes).toMatchObject([{ name: 'Nguyễn, Linh' }]);
  expect((await offer.call(heidi, { answer: 'yes' })).status).toBe(400);
  await sealCase(admin, 'C-2005');
  expect(await sees(field)).toEqual([false, false, false, false]);
  expect((await admin.read(offer.path)).homes).toHaveLength(2);
  expect(await queued(admin, offer)).toBeDefined();
});

test('answers reach the cover too, and only the Admins of its seal once a child is sealed', async () => {
  const [offer, relief] = [await toAll(), await portal.as('relief')];
  await sendAway(field, relief);
  await offer.answer(foster, 'call');
  await sealCase(admin, 'C-2005');
  await offer.answer(kinship, 'yes');
  const call = ['A home asks you to call about your offer!'];
  expect(await Promise.all([field, relief, admin].map((who) => told(who, offer)))).toEqual([
    call,
    call,
    ['A home said yes to your offer!'],
  ]);
});

test("a sealed home's yes is for the Admins of its seal, and shows nowhere to the sender", async () => {
  const offer = await toAll();
  await sealCase(admin, '900103');
  expect(await queued(admin, offer)).toBeUndefined();
  await offer.answer(heidi, 'yes');
  expect(await told(admin, offer)).toEqual(['A home said yes to your offer!']);
  expect((await queued(admin, offer)).title.text).toBe('Confirm a home for {{names}}');
  await offer.answer(foster, 'no', 'Another reason');
  expect(await told(field, offer)).toEqual(['A home said no to your offer']);
  expect((await queued(field, offer)).detail.values).toEqual({ yes: 0, call: 0, no: 1, silent: 1 });
});

test('a home that got one of two children reads which, and the offer is not reopened to it', async () => {
  const offer = await offerTo(field, [kinship, heidi], [mateo.id, lucia.id]);
  await lucia.place(kinship);
  expect(await offer.seenBy(kinship)).toMatchObject({
    outcome: 'direct',
    children: [{ direct: false }, { direct: true }],
  });
  expect((await offer.reopen()).body.detail).toMatch(/now lives with Nguyễn, Linh/);
  expect(await offer.state()).toBe('overtaken');
});

test('an offer of a respite closes after its last day', async () => {
  const offer = await offerTo(field, [kinship], [mateo.id], { kind: 'Respite', endDate: day(0) });
  await offer.answer(kinship, 'yes');
  expect(await offer.state()).toBe('open');
  await portal.query('UPDATE children.offers SET begin_date = $2, end_date = $2 WHERE id = $1', [
    offer.id,
    day(-1),
  ]);
  expect([await offer.state(), (await offer.seenBy(kinship)).outcome]).toEqual([
    'passed',
    'closed',
  ]);
  expect((await offer.confirm(kinship)).body.detail).toMatch(/last day/);
  expect([await todoOf(kinship, offer), await queued(field, offer)]).toEqual([
    undefined,
    undefined,
  ]);
});
