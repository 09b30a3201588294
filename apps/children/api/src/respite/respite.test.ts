import {
  askForRespite,
  borrowPortal,
  caseOf,
  day,
  offerTo,
  passDays,
  queueOf,
  sealCase,
  toldOf,
  unreadOf,
} from '@hearth/testing';

let portal, field, foster, kinship, mateo, sofia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  mateo = caseOf(field, await portal.childId('Mateo'));
  sofia = caseOf(field, await portal.childId('Sofía'));
});
afterEach(() => portal.stop());

const told = (who, about) => toldOf(portal, who, about);
const careOf = (family, query = '') =>
  family.read(`/children/providers/${family.session.providerId}/respite-care${query}`);
const isQueued = async ({ id }, who = field) =>
  (await queueOf(who, 'offers')).some((todo) => todo.id === id);
const stayOf = async (child) =>
  (await child.list('respites')).find(({ beginDate }) => beginDate > day(0));

async function confirmed(children = [mateo]) {
  const request = await askForRespite(
    foster,
    children.map(({ id }) => id),
    10,
    12,
  );
  const offer = await request.offer(field, [kinship]);
  await offer.answer(kinship, 'yes');
  await offer.confirm(kinship);
  return { request, offer };
}

test("a request is offered and confirmed, and the homes have each other's number until the stay is over", async () => {
  const request = await askForRespite(foster, [mateo.id, sofia.id], 10, 12, { note: 'Surgery' });
  expect((await foster.post(request.list, { id: request.id, ...request.terms })).status).toBe(204);
  expect(await told(field, request)).toEqual(['A family asks for respite']);
  expect(await isQueued(request)).toBe(true);

  const offer = await request.offer(field, [kinship]);
  expect([await request.state(), await isQueued(request)]).toEqual(['offered', false]);
  const seen = await offer.seenBy(kinship);
  expect(seen).toMatchObject({ kind: 'Respite', beginTime: '17:00', endDate: day(12) });
  expect(JSON.stringify([seen, await careOf(kinship)])).not.toMatch(/Okafor|Surgery|Mateo/);

  await offer.answer(kinship, 'yes');
  await offer.confirm(kinship);
  expect(await told(foster, request)).toEqual(['Your respite is confirmed']);
  const times = { beginDate: day(10), beginTime: '17:00', endDate: day(12), endTime: '16:00' };
  const stay = { ...times, otherHome: 'Nguyễn, Linh', phone: '(785) 555-0122' };
  expect(await request.read()).toMatchObject({
    state: 'confirmed',
    children: [{ stays: [stay] }, { stays: [stay] }],
  });
  const guest = { ...times, otherHome: 'Okafor, Grace & Samuel', phone: '(316) 555-0111' };
  const { guests } = await careOf(kinship);
  expect(guests).toMatchObject([guest, guest]);
  expect(guests.map(({ firstName }) => firstName).toSorted()).toEqual(['Mateo', 'Sofía']);

  for (const { id } of [mateo, sofia]) await passDays(portal, id, 13);
  const over = { stays: [{ phone: null }] };
  expect(await request.read()).toMatchObject({ state: 'over', children: [over, over] });
  expect((await careOf(kinship)).guests).toEqual([]);
  expect((await offer.seenBy(kinship)).children).toMatchObject([{ needs: null }, { needs: null }]);
});

test('the request follows its stay when staff move it, cancel it and bring it back', async () => {
  const { request, offer } = await confirmed();
  const { id } = await stayOf(mateo);
  await mateo.correct(id, { beginDate: day(20), endDate: day(21), overrideReason: 'Moved' });
  expect((await request.read()).children).toMatchObject([
    { stays: [{ beginDate: day(20), beginTime: null }] },
  ]);
  expect(await offer.seenBy(kinship)).toMatchObject({
    beginDate: day(20),
    beginTime: null,
    endDate: day(21),
  });

  await mateo.end(id);
  expect(await request.read()).toMatchObject({
    state: 'asked',
    children: [{ calledOff: true, stays: [] }],
  });
  expect([await isQueued(request), (await offer.seenBy(kinship)).outcome]).toEqual([
    true,
    'calledOff',
  ]);
  expect((await careOf(kinship)).guests).toEqual([]);

  await mateo.reopen(id);
  expect([await request.state(), await isQueued(request)]).toEqual(['confirmed', false]);
  expect(await told(foster, request)).toEqual([
    'Your respite is confirmed',
    'Your respite has changed',
    'Your respite was called off',
    'Your respite is confirmed',
  ]);
});

test('new times keep the stay, a child who is taken off loses theirs, and new days start over', async () => {
  const { request } = await confirmed([mateo, sofia]);
  await request.change({ endTime: '18:30' });
  expect((await careOf(kinship)).guests).toMatchObject([
    { endTime: '18:30' },
    { endTime: '18:30' },
  ]);

  await request.change({ childIds: [mateo.id] });
  expect([await request.state(), (await stayOf(sofia)).state]).toEqual(['confirmed', 'canceled']);

  await request.change({ childIds: [mateo.id], endDate: day(13) });
  expect([await request.state(), (await stayOf(mateo)).state]).toEqual(['asked', 'canceled']);
  expect((await request.offer(field, [kinship], [mateo.id])).body.detail).toMatch(
    /no longer what the family asks/,
  );
  expect((await foster.put(request.path, { ...request.terms, version: 1 })).status).toBe(409);
});

test('canceling closes the offer or the stay, and the family can ask again', async () => {
  const samuel = await portal.asMember('Samuel Okafor');
  const { request } = await confirmed();
  await request.cancel();
  await request.cancel();
  expect([await request.state(), (await stayOf(mateo)).state]).toEqual(['canceled', 'canceled']);
  expect((await told(samuel, request)).at(-1)).toBe('Your respite was canceled');
  await portal.mail.awaited('linh.nguyen@family.example', 'A respite with you was canceled');

  await request.change({});
  const offer = await request.offer(field, [kinship]);
  await request.cancel();
  expect(await offer.state()).toBe('withdrawn');
  expect((await offer.reopen()).status).toBe(409);
  expect((await told(field, request)).filter((title) => /canceled/.test(title))).toHaveLength(2);
});

test('a stay that has begun is not for the family to cancel', async () => {
  const { request } = await confirmed();
  await passDays(portal, mateo.id, 10);
  expect((await request.cancel()).body.detail).toMatch(/Call your worker/);
  expect(await request.state()).toBe('confirmed');
});

test('a worker declines with a reason, or books the stay with no offer', async () => {
  const request = await askForRespite(foster, [mateo.id, sofia.id], 10, 12);
  const offer = await request.offer(field, [kinship]);
  await request.decline(field, 'Every home is full');
  expect(await request.read()).toMatchObject({ state: 'declined', reason: 'Every home is full' });
  expect([await offer.state(), await isQueued(request)]).toEqual(['withdrawn', false]);

  await request.change({});
  await mateo.book(kinship, 10, 12);
  expect([await request.state(), await isQueued(request)]).toEqual(['asked', true]);
  await sofia.book(kinship, 10, 12);
  expect(await request.read()).toMatchObject({ state: 'confirmed', reason: null });
  expect((await request.decline(field, 'Too late')).status).toBe(409);
});

test('when the child moves, the former home learns no more of the stay, and an offer closes', async () => {
  const { request } = await confirmed();
  const later = await askForRespite(foster, [mateo.id], 30, 31);
  const offer = await later.offer(field, [kinship]);
  await mateo.place(await portal.asMember('Heidi Brandt'), { cancelRespites: [] });
  expect(await request.read()).toMatchObject({
    state: 'lapsed',
    children: [{ left: true, stays: [] }],
  });
  expect((await careOf(kinship)).guests).toMatchObject([
    { otherHome: expect.stringContaining('Brandt'), beginTime: null },
  ]);
  expect([await offer.state(), await isQueued(later)]).toEqual(['withdrawn', false]);
});

test('a request lapses with a placement that was a mistake', async () => {
  const request = await askForRespite(foster, [sofia.id], 10, 12);
  await sofia.undo((await sofia.summary()).placementId);
  expect([await request.state(), await isQueued(request)]).toEqual(['lapsed', false]);
});

test('a request that cannot be is refused at its field', async () => {
  await askForRespite(foster, [mateo.id], 10, 12);
  await sofia.book(kinship, 20, 22);
  const cases = [
    [[mateo.id], 11, 11, { endTime: '19:00' }, 'beginDate', 'already asked'],
    [[sofia.id], 21, 25, {}, 'beginDate', 'already has a respite'],
    [[sofia.id], -1, 2, {}, 'beginDate', 'has not passed'],
    [[sofia.id], 5, 4, {}, 'endDate', 'cannot be before'],
    [[sofia.id], 5, 5, {}, 'endTime', 'after the drop-off'],
    [[await portal.childId('Ava')], 5, 6, {}, 'childIds', 'live in this home'],
  ];
  for (const [ids, from, to, more, field, words] of cases) {
    const { body } = await askForRespite(foster, ids, from, to, more);
    expect(body.errors).toMatchObject([{ field, message: expect.stringContaining(words) }]);
  }
  expect((await askForRespite(foster, [mateo.id], 12, 14)).status).toBe(204);
});

test("the days used are this year's nights, and a day for a respite that has none", async () => {
  const { year } = await careOf(foster);
  await portal.query(`UPDATE children.children SET birth_date = '2015-01-01' WHERE id = $1`, [
    sofia.id,
  ]);
  const book = (beginDate, endDate) => sofia.book(kinship, 0, 0, { beginDate, endDate });
  await book(`${year - 1}-12-29`, `${year}-01-03`);
  await book(`${year}-02-01`, `${year}-02-01`);
  await book(`${year}-12-31`, `${year + 1}-01-04`);
  await sofia.undo((await book(`${year}-03-01`, `${year}-03-09`)).id);
  const days = [`${year}-01-01`, `${year}-01-02`, `${year}-02-01`, `${year}-12-31`];
  const used = days.filter((one) => one <= day(0)).length;
  expect((await careOf(foster)).children[1]).toMatchObject({
    id: sofia.id,
    used,
    booked: 4 - used,
  });
  expect((await careOf(foster, `?year=${year + 1}`)).children[1]).toMatchObject({
    used: 0,
    booked: 3,
  });
});

test('a request is kept from staff who do not reach all of its children', async () => {
  const request = await askForRespite(foster, [mateo.id, sofia.id], 10, 12);
  expect((await (await portal.as('relief')).get(request.path)).status).toBe(404);
  await sealCase(await portal.as('admin'), 'C-2002');
  expect([(await field.get(request.path)).status, await isQueued(request)]).toEqual([404, false]);
  expect((await field.read(request.list)).items).toEqual([]);
  expect((await request.decline(field, 'No')).status).toBe(404);
});

test('a respite for part of the days waits until the rest is booked, and canceling ends both stays', async () => {
  const request = await askForRespite(foster, [mateo.id], 10, 17);
  await mateo.book(kinship, 10, 12);
  const rest = { beginDate: day(12), endDate: day(17) };
  expect(await request.read()).toMatchObject({ state: 'asked', children: [{ rest }] });
  expect(await isQueued(request)).toBe(true);

  const heidi = await portal.asMember('Heidi Brandt');
  const offer = await offerTo(field, [heidi], [mateo.id], {
    kind: 'Respite',
    requestId: request.id,
    ...rest,
  });
  expect(await offer.seenBy(heidi)).toMatchObject({ beginTime: null, endTime: '16:00' });
  await offer.answer(heidi, 'yes');
  await offer.confirm(heidi);
  expect(await request.read()).toMatchObject({
    state: 'confirmed',
    children: [{ rest: null, stays: [{ endDate: day(12) }, { ...rest, endTime: '16:00' }] }],
  });
  expect(await isQueued(request)).toBe(false);
  expect(await told(foster, request)).toEqual([
    'Your respite is booked for only part of the days',
    'Your respite is confirmed',
  ]);
  await request.cancel();
  expect((await careOf(foster)).away).toEqual([]);
});

test('or until staff decline the rest, or the family asks for just the booked days', async () => {
  const [one, other] = [
    await askForRespite(foster, [mateo.id], 10, 17),
    await askForRespite(foster, [sofia.id], 10, 17),
  ];
  await mateo.book(kinship, 13, 22);
  await sofia.book(kinship, 10, 12);
  expect((await one.read()).children[0].rest).toEqual({ beginDate: day(10), endDate: day(13) });
  await one.decline(field, 'Every home is full');
  expect((await told(foster, one)).at(-1)).toBe('The rest of your respite could not be arranged');
  await other.change({ endDate: day(12) });
  expect(await other.read()).toMatchObject({ state: 'confirmed', children: [{ rest: null }] });
  expect([await isQueued(one), await isQueued(other)]).toEqual([false, false]);
  expect((await careOf(kinship)).guests).toHaveLength(2);
});

test('a whole stay that staff move is confirmed, and stays when the family enters its days', async () => {
  const { request } = await confirmed();
  const [{ id }, { version }] = [await stayOf(mateo), await request.read()];
  const days = { beginDate: day(11), endDate: day(13) };
  await mateo.correct(id, { ...days, overrideReason: 'Moved' });
  expect([await request.state(), await isQueued(request)]).toEqual(['confirmed', false]);
  expect((await foster.put(request.path, { ...request.terms, version })).status).toBe(409);
  await request.change(days);
  expect(await request.read()).toMatchObject({
    state: 'confirmed',
    children: [{ stays: [{ id, ...days, beginTime: '17:00' }] }],
  });
});

test('with no request too, both homes hear of a respite and have its times and the number', async () => {
  const days = { beginDate: day(10), beginTime: '09:00', endDate: day(12) };
  const offer = await offerTo(field, [kinship], [mateo.id], { kind: 'Respite', ...days });
  await offer.answer(kinship, 'yes');
  await offer.confirm(kinship);
  expect((await careOf(kinship)).guests).toMatchObject([
    { ...days, firstName: 'Mateo', phone: '(316) 555-0111' },
  ]);
  expect((await careOf(foster)).away).toMatchObject([
    { ...days, otherHome: 'Nguyễn, Linh', phone: '(785) 555-0122' },
  ]);
  const stay = await stayOf(mateo);
  await mateo.end(stay.id);
  expect(await told(foster, stay)).toEqual([
    'A respite is booked for a child in your home',
    'A respite for a child in your home was canceled',
  ]);
});

test('new times reach the homes that said yes or asked for a call', async () => {
  const [heidi, teresa] = [
    await portal.asMember('Heidi Brandt'),
    await portal.asMember("Teresa D'Angelo"),
  ];
  const request = await askForRespite(foster, [mateo.id], 10, 12);
  const offer = await request.offer(field, [kinship, heidi, teresa]);
  await offer.answer(kinship, 'yes');
  await offer.answer(heidi, 'call');
  await request.change({ note: 'Surgery' });
  await request.change({ beginTime: '07:00' });
  const news = async (who) => (await told(who, offer)).slice(1);
  const retimed = ['An offer that you answered has new times'];
  expect(await Promise.all([kinship, heidi, teresa].map(news))).toEqual([retimed, retimed, []]);
  expect((await offer.seenBy(kinship)).beginTime).toBe('07:00');
});

test('undoing the import of a respite gives its request back, and the family hears of both with the days', async () => {
  const [admin, path] = [await portal.as('admin'), '/children/sections/placements/import'];
  const request = await askForRespite(foster, [mateo.id], 5, 7);
  const file = `clientId,kind,placeName,beginDate,endDate\nC-2001,Respite,A camp,${day(5)},${day(8)}`;
  const { body } = await admin.upload(path, 'a.csv', file);
  const undone = await admin.post(`${path}/undo`, { importId: body.id });
  expect(undone.body.last.undone).toEqual({ removed: 1, restored: 0, kept: 0 });
  expect(await request.state()).toBe('asked');
  const notices = (await foster.read('/notices')).items.slice(0, 2);
  expect(notices.map(({ title, text }) => [title.text, text.values])).toEqual([
    ['Your respite was called off', { beginDate: day(5), endDate: day(8) }],
    ['Your respite is confirmed', { beginDate: day(5), endDate: day(8) }],
  ]);

  const UNASKED = 'A respite for a child in your home is new or has changed';
  expect(await unreadOf(foster)).not.toContain(UNASKED);
  await admin.upload(path, 'a.csv', file.replace('C-2001', 'C-2002'));
  expect(await unreadOf(foster)).toContain(UNASKED);
});

test('an imported respite answers its request, and one that an import cancels gives it back', async () => {
  const request = await askForRespite(foster, [mateo.id], 5, 7);
  const load = (canceled) =>
    portal.import(
      'placements',
      `clientId,kind,placeName,beginDate,endDate,canceled\nC-2001,Respite,A camp,${day(5)},${day(7)},${canceled}`,
    );
  await load('no');
  expect(await request.state()).toBe('confirmed');
  await load('yes');
  expect(await request.state()).toBe('asked');
  expect(await toldOf(portal, foster, request)).toEqual([
    'Your respite is confirmed',
    'Your respite was called off',
  ]);
});
