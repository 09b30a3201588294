import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal } from '@hearth/testing';

const SECTION = '/forms/sections/statement-lines';
const DAY = '2025-03-14';
let portal, foster, kinship, contracts;

beforeEach(async () => {
  portal = await borrowPortal();
  [foster, kinship, contracts] = await Promise.all(
    ['foster', 'kinship', 'contracts'].map((login) => portal.as(login)),
  );
});
afterEach(() => portal.stop());

const pathOf = (family) => `/forms/providers/${family.session.providerId}`;
const upload = async (file, query = '') =>
  (await contracts.upload(`${SECTION}/import${query}`, 'paid.csv', file)).body;

/** Each row starts with its home, and is a clothing payment of DAY. */
const fileOf = (columns, rows) =>
  [
    `paymentDate|serviceType|providerNumber|${columns}`,
    ...rows.map((row) => `${DAY}|Clothing|${row}`),
  ].join('\n');
const load = (columns, ...rows) => upload(fileOf(columns, rows));
const totalOf = async (family) =>
  (await family.get(`${pathOf(family)}/statement?date=${DAY}`)).body.total ?? null;
const linesOf = async (family) =>
  (await contracts.read(`${pathOf(family)}/statement-lines?date=${DAY}`)).items;
const act = (family, { id, version }, action, more) =>
  contracts.post(`${pathOf(family)}/statement-lines/${id}/${action}`, { version, ...more });

describe('beside a paid claim', () => {
  /** All that the home has been paid, less what it had been before the import. */
  async function added(...rows) {
    const paid = async () =>
      (await foster.read(`${pathOf(foster)}/statements`)).items.reduce(
        (sum, { total }) => sum + total,
        0,
      );
    const before = await paid();
    const { notices } = await upload(fileOf('notes|amount', rows), '?dryRun=true');
    expect(await load('notes|amount', ...rows)).toMatchObject({ saved: true });
    return { cents: (await paid()) - before, notices };
  }

  beforeEach(() =>
    portal.query(`UPDATE forms.trips SET amount = 14896; UPDATE forms.claims SET total = 14896`),
  );

  test('an adjustment that names it counts beside it', async () => {
    expect(await added('900101|Overpaid 10 miles on M-2001|(7.60)')).toEqual({
      cents: -760,
      notices: ['Line 2: It is not the payment of claim M-2001 ($148.96), and counts beside it.'],
    });
  });

  test.each([
    ['one line', ['Claim M-2001|148.96']],
    ['a line that spells it otherwise', ['m2001|148.96']],
    ['a line for each trip', ['M-2001 out|100', 'M-2001 back|48.96']],
  ])('its payment as %s stands in for it', async (_how, rows) => {
    const { cents, notices } = await added(...rows.map((row) => `900101|${row}`));
    expect(cents).toBe(0);
    expect(notices[0]).toBe('Line 2: It stands in for claim M-2001 ($148.96), which counts once.');
  });

  test('a second line for its whole amount is named as paying it again', async () => {
    await added('900101|Claim M-2001|148.96');
    expect(await added('900101|M-2001, second check|148.96')).toEqual({
      cents: 14896,
      notices: [
        'Line 2: It is added beside the $148.96 for Clothing of Mar 14, 2025. If it corrects that line, void that one.',
        'Line 2: Another line already pays claim M-2001 ($148.96), so this pays it again.',
      ],
    });
  });

  test('one line may pay two claims', async () => {
    await portal.query(
      `UPDATE forms.claims SET status = 'paid', batch_id = (SELECT id FROM forms.batches)`,
    );
    expect((await added('900101|M-2001, M-2002|297.92')).cents).toBe(0);
  });

  test("another home's line does not stand in for it", async () => {
    expect(await added('900102|M-2001|148.96')).toEqual({
      cents: 0,
      notices: ['Line 2: It names M-2001, which is no claim of this home, and counts by itself.'],
    });
  });

  test('once its line is void, it counts again', async () => {
    const count = async () =>
      (await foster.read(`${pathOf(foster)}/statements`)).items.map(({ total }) => total);
    const before = await count();
    await added('900101|M-2001|148.96');
    await act(foster, (await linesOf(foster))[0], 'void', { reason: 'Not paid' });
    expect(await count()).toEqual(before);
  });
});

test('without a recordId, a line of another amount is another line, whatever columns its file has', async () => {
  await load('child|notes|amount', '900101|Mateo|Coat|100');
  const second = () => load('child|amount', '900101|Mateo|60');
  expect(await second()).toMatchObject({
    created: 1,
    updated: 0,
    notices: [expect.stringContaining('added beside the $100.00 for Clothing of Mar 14, 2025')],
  });
  expect(await second()).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
  expect(await load('child|amount', '900101|Mateo|100')).toMatchObject({
    saved: false,
    errors: [{ line: 2, column: 'notes' }],
  });
  expect(await totalOf(foster)).toBe(16_000);
});

test('lines of one child and day all count, equal ones too, and again in any order change nothing', async () => {
  const rows = ['900101|Mateo|1|25', '900101|Mateo|1|40', '900101|Mateo|1|25', '900101|Mateo|5|25'];
  expect(await load('child|units|amount', ...rows)).toMatchObject({ created: 4 });
  expect(await load('child|units|amount', ...rows.toReversed())).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 4,
  });
  expect(await totalOf(foster)).toBe(11_500);
});

test('the preview totals the file and what it changes, without void lines', async () => {
  await load('recordId|amount', '900101|1|100', '900101|2|50');
  const rows = ['900101|1||100', '900101|2||45.50', '900102|3||(7.60)', '900102|4|Twice|20'];
  expect((await upload(fileOf('recordId|voidReason|amount', rows), '?dryRun=true')).totals).toEqual(
    [{ label: 'Amount', inFile: 13_790, change: -1210 }],
  );
});

test('undoing a move takes the line back to its home', async () => {
  await load('recordId|amount', '900101|7|100');
  const { id, preview } = await load('recordId|amount', '900102|7|100');
  expect(preview[0].values).toEqual([
    {
      label: 'Provider number',
      from: expect.stringContaining('900101'),
      to: expect.stringContaining('900102'),
    },
  ]);
  await contracts.post(`${SECTION}/import/undo`, { importId: id });
  expect([await totalOf(foster), await totalOf(kinship)]).toEqual([10_000, null]);
});

test('a file without amounts changes the one line that fits, and never guesses between two', async () => {
  await load('child|amount', '900101|Mateo|25', '900101|Sofía|25', '900101|Sofía|40');
  expect(await load('child|units', '900101|Mateo|2')).toMatchObject({ updated: 1 });
  expect((await load('child|units', '900101|Sofía|2')).errors).toMatchObject([{ line: 2 }]);
});

test("the same recordId with another home moves the line, in both homes' audit trails", async () => {
  await load('recordId|amount', '900101|0A-7|100');
  expect(await load('recordId|amount', '900102|a-7|100')).toMatchObject({
    created: 0,
    updated: 1,
    notices: [expect.stringMatching(/moves from .*900101.* to .*900102/)],
  });
  expect([await totalOf(foster), await totalOf(kinship)]).toEqual([null, 10_000]);
  expect(
    await portal.query(
      `SELECT DISTINCT provider_id FROM shared.audit WHERE details ? 'providerId' AND section = 'statement-lines'`,
    ),
  ).toHaveLength(2);
});

test("the recordId of an export moves a line too, and one id is not two homes' in one file", async () => {
  await load('amount', '900101|100');
  const [{ id }] = await linesOf(foster);
  expect(await load('recordId|amount', `900102|${id}|100`)).toMatchObject({ updated: 1 });
  expect(await totalOf(foster)).toBeNull();
  expect((await load('recordId|amount', '900101|9|5', '900102|9|5')).errors).toEqual([
    {
      line: 3,
      column: 'recordId',
      message: 'This is the same record as line 2. To keep both, give each a recordId of its own.',
    },
  ]);
});

test('a line is voided with a reason, stays void through its file and an export, and can be restored', async () => {
  const file = () => load('voidReason|amount', '900101||100');
  await file();
  const [line] = await linesOf(foster);
  expect((await act(foster, line, 'void', { reason: ' ' })).status).toBe(400);
  const voided = async () => (await act(foster, line, 'void', { reason: 'Wrong home' })).status;
  expect([await voided(), await voided()]).toEqual([204, 204]);
  expect(await file()).toMatchObject({
    unchanged: 1,
    notices: [expect.stringContaining('Wrong home')],
  });
  expect(await upload(await contracts.read(`${SECTION}/export`))).toMatchObject({
    created: 0,
    updated: 0,
    errors: [],
  });
  expect(await totalOf(foster)).toBeNull();
  expect((await foster.read(`${pathOf(foster)}/payment-totals?year=2025`)).total).toBe(0);

  expect((await act(foster, line, 'restore')).status).toBe(409);
  await act(foster, (await linesOf(foster))[0], 'restore');
  expect(await totalOf(foster)).toBe(10_000);
});

test('a void line that is imported to its right home counts there', async () => {
  await load('recordId|amount', '900101|7|100');
  await act(foster, (await linesOf(foster))[0], 'void', { reason: 'Wrong home' });
  await load('recordId|amount', '900102|7|100');
  expect([await totalOf(foster), await totalOf(kinship)]).toEqual([null, 10_000]);
});

test('a date with a mistyped year is refused, and a payment run of next month is not', async () => {
  const soon = addDays(dateIn('America/Chicago'), 31);
  const refused = async (paid, due = '', begin = '', end = '') =>
    (
      await upload(
        `providerNumber,serviceType,amount,paymentDate,dueDate,beginDate,endDate\n900101,Board,1,${[paid, due, begin, end]}`,
      )
    ).errors.map(({ column }) => column);
  expect(await refused('2062-03-14')).toEqual(['paymentDate']);
  expect(await refused(addDays(soon, 1))).toEqual(['paymentDate']);
  expect(await refused('1926-03-14')).toEqual(['paymentDate']);
  expect(await refused(DAY, '2062-03-14', '1925-03-01', '2062-03-31')).toEqual([
    'dueDate',
    'beginDate',
    'endDate',
  ]);
  expect(await refused(soon)).toEqual([]);
});

test('a closing period or minus reads as it is meant, and a comma that could be either kind is refused', async () => {
  await load('notes|amount', '900101|Overpaid|(7.60)');
  expect(await load('notes|amount', '900101|Overpaid.|7.60-')).toMatchObject({
    created: 0,
    errors: [],
  });
  expect(await totalOf(foster)).toBe(-760);
  expect((await load('rate|amount', '900101|38,855|1204,50')).errors).toMatchObject([
    { line: 2, column: 'rate', message: expect.stringContaining('decimal or thousands') },
  ]);
});
