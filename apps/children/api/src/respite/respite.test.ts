import {
  askForRespite,
  borrowPortal,
  caseOf,
  day,
  passDays,
  queueOf,
  sealCase,
  toldOf,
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
const careOf = (family) =>
  family.read(`/children/providers/${family.session.providerId}/respite-care`);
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
    children: [{ stay }, { stay }],
  });
  const guest = { ...times, otherHome: 'Okafor, Grace & Samuel', phone: '(316) 555-0111' };
  const { guests } = await careOf(kinship);
  expect(guests).toMatchObject([guest, guest]);
  expect(guests.map(({ firstName }) => firstName).toSorted()).toEqual(['Mateo', 'Sofía']);

  for (const { id } of [mateo, sofia]) await passDays(portal, id, 13);
  const over = { stay: { phone: null } };
  expect(await request.read()).toMatchObject({ state: 'over', children: [over, over] });
  expect((await careOf(kinship)).guests).toEqual([]);
  expect((await offer.seenBy(kinship)).children).toMatchObject([{ needs: null }, { needs: null }]);
});

test('the request follows its stay when staff move it, cancel it and bring it back', async () => {
  const { request, offer } = await confirmed();
  const { id } = await stayOf(mateo);
  await mateo.correct(id, { beginDate: day(20), endDate: day(21), overrideReason: 'Moved' });
  expect((await request.read()).children).toMatchObject([
    { stay: { beginDate: day(20), beginTime: null } },
  ]);
  expect(await offer.seenBy(kinship)).toMatchObject({
    beginDate: day(20),
    beginTime: null,
    endDate: day(21),
  });

  await mateo.end(id);
  expect(await request.read()).toMatchObject({
    state: 'asked',
    children: [{ calledOff: true, stay: null }],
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
  const { request } = await confirmed();
  await request.cancel();
  await request.cancel();
  expect([await request.state(), (await stayOf(mateo)).state]).toEqual(['canceled', 'canceled']);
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
    children: [{ left: true, stay: null }],
  });
  expect((await careOf(kinship)).guests).toEqual([]);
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
});

test('a request is kept from staff who do not reach all of its children', async () => {
  const request = await askForRespite(foster, [mateo.id, sofia.id], 10, 12);
  expect((await (await portal.as('relief')).get(request.path)).status).toBe(404);
  await sealCase(await portal.as('admin'), 'C-2002');
  expect([(await field.get(request.path)).status, await isQueued(request)]).toEqual([404, false]);
  expect((await field.read(request.list)).items).toEqual([]);
  expect((await request.decline(field, 'No')).status).toBe(404);
});
