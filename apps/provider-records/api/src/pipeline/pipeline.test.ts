import { addHome, applicant, borrowPortal, day } from '@hearth/testing';
import { read, utils } from '@e965/xlsx';

const PATH = '/provider-records/licensing';

let portal, admin, field;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field] = await Promise.all(['admin', 'field'].map(portal.as));
});
afterEach(() => portal.stop());

test('an application goes through the stages, and ends with its reason', async () => {
  const { list, add, path } = await applicant(admin, { name: 'Vega' });
  const found = (query = '') => admin.read(`${PATH}/pipeline?search=vega&${query}`);
  const stage = async () => (await found()).items[0].stage;
  await portal.query(
    `UPDATE provider_records.applications SET moved_at = now() - interval '9 days'`,
  );
  expect(await found()).toMatchObject({
    items: [{ stage: 'new', days: 9, done: 0, items: (await list.names(admin)).length }],
    counts: { new: 1, family: 0 },
  });

  // Neither what is unsigned nor what is of someone who has left can be verified.
  await list.upload(admin, 'License application');
  const lodger = await add('household', { name: 'Lee Park', type: 'Other Adult' });
  await list.upload(admin, 'TB test: Lee');
  expect(await stage()).toBe('verify');
  await admin.patch(`${path}/household/${lodger.id}`, { version: 1, endDate: day(-1) });
  expect((await found()).items).toMatchObject([{ stage: 'family', days: 0 }]);

  await list.complete(field);
  expect(await stage()).toBe('ready');
  const { checkId } = await list.item(field, 'Fingerprint');
  await field.post(`${path}/checks/${checkId}/voiding`, { reason: 'Of another person' });
  expect(await stage()).toBe('verify');
  await list.complete(field);
  await list.recommend(field);
  expect(await stage()).toBe('approval');
  await list.move(field, 'on-hold', { reason: 'Moving house' });
  expect((await found('stage=hold')).items).toMatchObject([{ reason: 'Moving house' }]);
  expect((await found('stage=new')).total).toBe(0);
  await list.move(field, 'closed', { reason: 'Moved away' });
  expect((await found()).total).toBe(0);
  expect((await found('stage=ended')).items).toMatchObject([
    { status: 'closed', reason: 'Moved away' },
  ]);
});

test('the longest wait comes first, page by page', async () => {
  await portal.query(
    `UPDATE provider_records.applications SET status = 'on-hold', moved_at = now() - interval '1 day' * (abs(hashtext(id::text)) % 900)`,
  );
  const { items, total } = await admin.read(`${PATH}/pipeline`);
  expect(total).toBeGreaterThan(2);
  expect(items.map(({ days }) => days)).toEqual(
    items.map(({ days }) => days).toSorted((a, b) => b - a),
  );
  expect((await admin.read(`${PATH}/pipeline?pageSize=1&page=2`)).items).toEqual([items[1]]);
});

test('a cell has the worst state of its people, and the export a row for each', async () => {
  const { list, add, id } = await applicant(admin, { name: '=Vega', number: '0077' });
  await add('household', { name: 'Lee Park', type: 'Other Adult' });
  await list.record(field, 'TB test: Lee', { date: day(-9), endDate: day(-2) });
  await list.record(field, 'Fingerprint check: Lee', { outcome: 'Not passed' });
  const { items, columns } = await admin.read(`${PATH}/grid`);
  const cellOf = (name) =>
    items[0].cells.find(({ typeId }) => typeId === columns.find((one) => one.name[0] === name).id);
  expect(items[0].id).toBe(id);
  expect(cellOf('TB test')).toMatchObject({ state: 'lapsed', count: 1, total: 2 });
  expect(cellOf('Health assessment')).toMatchObject({ state: 'missing', count: 2, total: 2 });
  const numbers = async (query, who = admin) =>
    (await who.read(`${PATH}/grid?${query}`)).items.map(({ number }) => number);
  expect(await numbers('show=lapsed')).toEqual(['0077', '900104']);
  expect(await numbers('show=lapsed&type=Respite Home&state=NE')).toEqual([]);
  expect(await numbers('scope=mine', field)).not.toContain('0077');

  const csv = String(await admin.read(`${PATH}/grid/export?show=failed`));
  expect(csv.trim().split('\n')).toHaveLength(1 + (await list.names(admin)).length);
  expect(csv).not.toMatch(/,"?=Vega/);
  const book = read(await admin.read(`${PATH}/grid/export?show=failed&format=xlsx`));
  expect(utils.sheet_to_json(book.Sheets.Sheet1, { header: 1 })).toContainEqual([
    ...['0077', '=Vega', 'Foster Home', 'KS', undefined],
    ...['TB test', 'Lee Park', 'Lapsed', day(-9), day(-2)],
  ]);
  expect((await admin.read('/audit')).items[0].action).toBe('grid.export');
});

test('a licensed home with no list has its checks not on record', async () => {
  await portal.query('UPDATE provider_records.templates SET active = false');
  const { id } = await addHome(admin);
  const { items } = await admin.read(`${PATH}/grid?show=missing`);
  expect(items.find(({ number }) => number === '900101').cells).toEqual([]);
  expect(items.map((home) => home.id)).not.toContain(id);
  expect(String(await admin.read(`${PATH}/grid/export`))).toMatch(/900101.*Checks not on record/);
});
