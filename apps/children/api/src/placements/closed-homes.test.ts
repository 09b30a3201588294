import { inEnglish } from '@hearth/contracts';
import {
  askForRespite,
  borrowPortal,
  caseOf,
  day,
  outboxSettled,
  queueOf,
  sealCase,
  toldOf,
  unreadOf,
} from '@hearth/testing';

let portal, field, admin, foster, kinship, mateo;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, admin, foster, kinship] = await Promise.all(
    ['field', 'admin', 'foster', 'kinship'].map(portal.as),
  );
  mateo = caseOf(field, await portal.childId('Mateo'));
});
afterEach(() => portal.stop());

async function close({ home }, endDate, confirmed?) {
  const { version } = await admin.read(home);
  const answer = await admin.patch(home, { version, endDate, confirmed });
  await outboxSettled(portal, ['pdf', 'mail']);
  return answer;
}
const messagesOf = ({ body }) => body.errors.map(({ message }) => message);
const toFind = async (who = field) =>
  (await queueOf(who, 'safety'))
    .map(({ title }) => inEnglish(title.text, title.values))
    .filter((title) => /^Find .* Rivera$/.test(title))
    .toSorted();

test("the children of a home that closes top its worker's queue, until they move or it reopens", async () => {
  const [his, hers] = ['Mateo', 'Sofía'].map((name) => `Find another home for ${name} Rivera`);
  expect((await mateo.summary()).trouble).toBeNull();
  await close(foster, day(20));
  expect((await mateo.summary()).trouble.values).toEqual({ date: day(20) });
  expect(await toFind()).toEqual([]);
  await close(foster, day(5));
  expect(await toFind()).toEqual([his, hers]);
  await close(foster, day(0));
  expect([await toFind(), await toFind(await portal.as('relief'))]).toEqual([[his, hers], []]);
  await mateo.place(kinship);
  expect(await toFind()).toEqual([hers]);
  await close(foster, null);
  expect(await toFind()).toEqual([]);
});

test('a family hears of the day on which its home closes, and that it no longer does', async () => {
  expect(messagesOf(await close(foster, day(20), []))).toContain(
    'The family is told of this date.',
  );
  await close(foster, day(20));
  await close(foster, null);
  const titles = (await foster.read('/notices')).items.map(({ title }) => title);
  expect(titles.filter(({ text }) => text.startsWith('Your home'))).toEqual([
    { text: 'Your home stays open' },
    { text: 'Your home closes on {{date, day}}', values: { date: day(20) } },
  ]);
});

test('a respite that outlasts its home is there too, unless the child is sealed', async () => {
  await mateo.book(kinship, 2, 4);
  const respite = 'Find another respite home for Mateo Rivera';
  await close(kinship, day(6));
  expect(await toFind()).not.toContain(respite);
  await close(kinship, day(3));
  expect(await toFind()).toContain(respite);
  // It is listed under the child's own home, which stays open.
  expect(
    (await queueOf(field, 'safety')).find(({ title }) => title.values?.name === 'Mateo Rivera'),
  ).toMatchObject({
    providerId: foster.session.providerId,
    detail: { text: 'The respite home is closed from {{date, day}}' },
  });
  await sealCase(admin, 'C-2001');
  expect(await toFind()).not.toContain(respite);
});

test('whoever closes a home is told of its children first, and again of one who has come since', async () => {
  const asked = await close(foster, day(0), []);
  expect([asked.status, ...messagesOf(asked)]).toEqual([
    428,
    'Mateo Rivera is placed in this home.',
    'Sofía Rivera is placed in this home.',
    expect.stringMatching(/^Darius O'Neal has a respite in this home from /),
    expect.stringContaining('nobody in this home can log in'),
    'A placement goes on until you move the child.',
    expect.stringMatching(/^A respite that has not begun is canceled/),
  ]);
  expect((await admin.read(foster.home)).endDate).toBeNull();
  expect((await close(foster, day(0), messagesOf(asked).slice(1))).status).toBe(428);

  const adminstaff = await portal.as('adminstaff');
  await sealCase(admin, 'C-2001');
  const { version } = await admin.read(foster.home);
  const sealed = await adminstaff.patch(foster.home, { version, endDate: day(0), confirmed: [] });
  expect(messagesOf(sealed).slice(0, 3)).toEqual([
    ...messagesOf(asked).slice(1, 3),
    'Placements and respites here whose records you cannot open: 1.',
  ]);

  expect((await close(foster, day(0), messagesOf(asked))).status).toBe(200);
  expect(await unreadOf(field)).toContain('A home that has a child is closing');
});

test('so is whoever suspends or ends its license', async () => {
  const { items } = await admin.read(`${foster.home}/licenses`);
  const { id, version } = items.find(({ status }) => status === 'Active');
  const save = (body) => admin.patch(`${foster.home}/licenses/${id}`, { version, ...body });
  let confirmed;
  for (const change of [{ endDate: day(-1) }, { status: 'Closed' }, { status: 'Suspended' }]) {
    confirmed = messagesOf(await save({ ...change, confirmed: [] }));
    expect(confirmed).toContain('Mateo Rivera is placed in this home.');
  }
  expect((await save({ status: 'Suspended', confirmed })).status).toBe(200);
  expect((await mateo.summary()).trouble.text).toBe('Its license is suspended');
  await save({ version: version + 1, status: 'Closed' });
  expect((await mateo.summary()).trouble.text).toBe('It has no license in force');
});

async function bookedRespite(from, to) {
  const request = await askForRespite(foster, [mateo.id], from, to);
  const { id } = await mateo.book(kinship, from, to);
  const standing = async () => {
    const { state, endDate } = await mateo.stay(id);
    return [await request.state(), state, endDate];
  };
  return { id, request, standing };
}

test('a respite is called off with its home, and comes back with it', async () => {
  const { id, request, standing } = await bookedRespite(2, 4);
  await close(kinship, day(0));
  expect(await standing()).toEqual(['asked', 'canceled', day(4)]);
  expect((await queueOf(field, 'offers')).map(({ link }) => link).join()).toContain(request.id);
  expect((await mateo.reopen(id)).body.detail).toMatch(/^The home is closed/);
  await close(kinship, null);
  expect(await standing()).toEqual(['confirmed', 'booked', day(4)]);
  expect((await toldOf(portal, foster, request)).slice(1)).toEqual([
    'Your respite was called off',
    'Your respite is confirmed',
  ]);

  await close(kinship, day(3));
  await request.cancel();
  expect(await toFind()).toEqual([]);
  await close(kinship, null);
  expect(await standing()).toEqual(['canceled', 'canceled', day(4)]);
});

test('one that has begun lasts until the home closes, and the rest is sought again', async () => {
  const { standing } = await bookedRespite(0, 3);
  await close(kinship, day(1));
  expect(await standing()).toEqual(['asked', 'current', day(1)]);
  await close(kinship, day(2));
  expect(await standing()).toEqual(['asked', 'current', day(2)]);
  await close(kinship, day(9));
  expect(await standing()).toEqual(['confirmed', 'current', day(3)]);
  const late = await mateo.book(kinship, 8, 10, { overrideReason: null });
  const matches = `${mateo.path}/matches?kind=Respite&home=${kinship.session.providerId}`;
  const [{ warnings }] = (await field.read(`${matches}&beginDate=${day(8)}&endDate=${day(10)}`))
    .items;
  expect([late.status, warnings[0].values]).toEqual([400, { date: day(9) }]);
});

test('an import that closes a home says so and does the same, and its undoing takes that back', async () => {
  const { standing } = await bookedRespite(2, 4);
  const path = '/provider-records/sections/providers';
  const file = `number,endDate\n${(await admin.read(kinship.home)).number},${day(0)}`;
  const { body } = await admin.upload(`${path}/import`, 'a.csv', file);
  expect(body.notices).toContainEqual(expect.stringMatching(/^Line 2: This closes a home/));
  await outboxSettled(portal, ['pdf', 'mail']);
  expect(await standing()).toEqual(['asked', 'canceled', day(4)]);
  await admin.post(`${path}/import/undo`, { importId: body.id });
  await outboxSettled(portal, ['pdf', 'mail']);
  expect(await standing()).toEqual(['confirmed', 'booked', day(4)]);
});
