import { randomUUID } from 'node:crypto';
import { addDays, dateIn, formatDay } from '@hearth/contracts';
import { claimStatuses } from '@hearth/forms-contract';
import { borrowPortal, openWithReason, pdfText } from '@hearth/testing';
import Papa from 'papaparse';

const ago = (days) => addDays(today, -days);
let portal, today, foster, field, contracts, admin, home, childId;
beforeEach(async () => {
  portal = await borrowPortal();
  today = dateIn('America/Chicago');
  [foster, field, contracts, admin] = await Promise.all(
    ['foster', 'field', 'contracts', 'admin'].map((login) => portal.as(login)),
  );
  childId = await portal.childId('Mateo');
  home = `/forms/providers/${foster.session.providerId}`;
  await portal.query(`DELETE FROM forms.mileage_rates`);
  await setRate('2020-01-01', 0.725);
});
afterEach(() => portal.stop());

const setRate = (fromDate, dollars) => contracts.put('/forms/rates', { fromDate, dollars });
const trip = (more) => ({
  date: today,
  childIds: [childId],
  from: 'Wichita, KS',
  to: 'Salina, KS',
  miles: 100,
  purpose: 'Visit',
  ...more,
});
const claimOf = (trips, id = randomUUID()) => ({ id, memberId: foster.session.memberId, trips });
const refusal = async (more) =>
  (await foster.post(`${home}/mileage`, claimOf([trip(more)]))).body.errors?.[0].field;
const read = (id, who = foster) => who.read(`${home}/mileage/${id}/claim`);

async function submit(trips = [trip()], who = foster, id = undefined) {
  const claim = claimOf(trips, id);
  expect((await who.post(`${home}/mileage`, claim)).status).toBe(201);
  return claim.id;
}
async function decide(who, step, id, status) {
  const body = { version: (await read(id)).version, status, note: 'A note' };
  return (await who.post(`${home}/mileage/${id}/${step}-decision`, body)).status;
}
async function approve(id) {
  await decide(field, 'field', id, 'field-approved');
  await decide(contracts, 'contracts', id, 'approved');
}
async function pay() {
  const id = randomUUID();
  await contracts.post('/forms/batches', { id });
  await contracts.post(`/forms/batches/${id}/paid`, { paidOn: today });
  return id;
}

test('each trip takes the rate of its day and keeps it, and every total is the sum of the lines', async () => {
  await setRate(ago(1), 0.76);
  const id = await submit([
    trip({ date: ago(2) }),
    trip({ date: ago(2), miles: 1, to: '=1+1' }),
    trip({ date: ago(2), miles: 1, to: 'Derby' }),
    trip({ date: ago(1), miles: 10.3, roundTrip: true }),
  ]);
  await setRate('2020-01-01', 1);
  const { total, trips, payee } = await read(id);
  expect(payee.map(({ label, value }) => `${label}: ${value}`).join()).toMatch(
    /^Home: .*900101.*Address: .*KS/,
  );
  expect([total, ...trips.map(({ amount }) => amount)]).toEqual([8962, 7250, 73, 73, 1566]);
  expect(pdfText(await foster.read(`${home}/mileage/${id}/pdf`))).toMatch(
    /\$72\.50.*\$0\.73.*\$0\.73.*20\.6 \$0\.760 \$15\.66.*\$89\.62/,
  );

  await approve(id);
  const csv = await contracts.read(`/forms/batches/${await pay()}/export`);
  expect(
    Papa.parse(String(csv), { header: true, skipEmptyLines: true }).data.map((row) => row.amount),
  ).toEqual(['72.50', '0.73', '0.73', '15.66']);
  expect((await foster.read(`${home}/statement?date=${today}`)).total).toBe(8962);
});

test('no total, rate or amount is taken from the browser', async () => {
  const sent = { ...claimOf([trip({ amount: 1, mills: 9000 })]), total: 1_000_000 };
  expect((await foster.post(`${home}/mileage`, sent)).status).toBe(201);
  expect((await read(sent.id)).total).toBe(7250);
});

test('a trip needs sensible miles, a past day of the stay and, from day 181, an authorization', async () => {
  childId = await portal.childId('Sofía');
  await portal.query('UPDATE children.placements SET begin_date = $1 WHERE child_id = $2', [
    ago(200),
    childId,
  ]);
  for (const miles of [0, -5, 1501, 1.25]) expect(await refusal({ miles })).toBe('trips.0.miles');
  expect(await refusal({ date: addDays(today, 1) })).toBe('trips.0.date');
  expect(await refusal({ date: ago(900), authorization: 'A-1' })).toBe('trips.0.childIds');
  expect(await refusal({ childIds: [await portal.childId('Ava')] })).toBe('trips.0.childIds');
  expect(await refusal({ date: ago(180) })).toBeUndefined();
  expect(await refusal({ date: ago(181) })).toBe('trips.0.authorization');
  expect(await refusal({ date: ago(181), authorization: 'N/A' })).toBe('trips.0.authorization');
  expect(await refusal({ date: ago(181), authorization: 'A-77' })).toBeUndefined();
});

test('reviewers, and not the family, see a trip claimed twice, miles far from the distance and an unknown town', async () => {
  await submit();
  const id = await submit([
    trip({ to: 'salina' }),
    trip({ to: 'Derby, KS' }),
    trip({ date: ago(1) }),
    trip({ to: 'The clinic' }),
  ]);
  const flags = async (who) =>
    (await read(id, who)).trips.map((one) => one.flags.map(({ text }) => text).join());
  expect(await flags(field)).toEqual([
    'The same trip is also in {{reference}}',
    'These towns are {{straight}} miles apart in a straight line',
    '',
    'The miles were not checked, because “{{place}}” is not a town that we know',
  ]);
  expect((await read(id, field)).trips[3].flags[0].values).toEqual({ place: 'The clinic' });
  expect(await flags(foster)).toEqual(['', '', '', '']);
});

test('reviewers see a trip whose placement was struck or shortened after the claim', async () => {
  const id = await submit([trip(), trip({ date: ago(2) })]);
  const flags = async (who = contracts) =>
    (await read(id, who)).trips.map((one) => one.flags.map(({ text }) => text).join());
  const change = (values) =>
    portal.query(
      `UPDATE children.placements SET ${values} WHERE child_id = $1 AND provider_id = $2 AND kind = 'Primary'`,
      [childId, foster.session.providerId],
    );
  const absent = expect.stringContaining('was not in this home on that day');
  await change(`end_date = '${ago(1)}'`);
  expect(await flags()).toEqual([absent, '']);
  await change('mistaken = true');
  expect([await flags(), await flags(foster)]).toEqual([
    [absent, absent],
    ['', ''],
  ]);
});

test('of every move from every state, only those of the way to payment are allowed', async () => {
  const id = await submit();
  const [{ id: batchId }] = await portal.query('SELECT id FROM forms.batches');
  const put = (status) =>
    portal.query(
      `WITH claim AS (UPDATE forms.claims SET status = $2, batch_id = $3 WHERE id = $1)
       INSERT INTO forms.claim_steps (claim_id, status, by_id, by_name) VALUES ($1, $2, gen_random_uuid(), 'Someone else')`,
      [id, status, status === 'paid' ? batchId : null],
    );
  const allowed = [];
  for (const from of claimStatuses) {
    for (const [step, who] of Object.entries({ field, contracts })) {
      for (const to of claimStatuses) {
        await put(from);
        const answer = await decide(who, step, id, to);
        expect([204, 409]).toContain(answer);
        if (answer === 204) allowed.push(`${step}: ${from} > ${to}`);
      }
    }
    await put(from);
    const again = await foster.post(`${home}/mileage`, claimOf([trip({ purpose: from })], id));
    if (again.status === 201) allowed.push(`home: ${from} > submitted`);
  }
  expect(allowed).toEqual([
    'field: submitted > field-approved',
    'field: submitted > returned',
    'field: submitted > denied',
    'contracts: field-approved > approved',
    'contracts: field-approved > returned',
    'contracts: field-approved > denied',
    'contracts: approved > returned',
    'contracts: approved > denied',
    'home: returned > submitted',
  ]);
});

test('nobody approves what they entered or gives both approvals, and a refusal needs a note', async () => {
  const entered = await submit([trip()], admin);
  expect(await decide(admin, 'field', entered, 'field-approved')).toBe(403);
  await decide(field, 'field', entered, 'field-approved');
  expect(await decide(admin, 'contracts', entered, 'approved')).toBe(403);

  const id = await submit();
  const bare = await field.post(`${home}/mileage/${id}/field-decision`, {
    version: 1,
    status: 'denied',
  });
  expect(bare.body.errors).toMatchObject([{ field: 'note', message: 'Tell the family why' }]);
  expect(await decide(admin, 'field', id, 'field-approved')).toBe(204);
  expect(await decide(admin, 'contracts', id, 'approved')).toBe(403);
});

test('with two approvals, two batches and two payments at the same instant, a claim is paid once', async () => {
  const id = await submit();
  const both = async (act) =>
    (await Promise.all([contracts, admin].map(act))).map(({ status }) => status).toSorted();
  await decide(field, 'field', id, 'field-approved');
  const approval = { version: 2, status: 'approved' };
  expect(
    await both((who) => who.post(`${home}/mileage/${id}/contracts-decision`, approval)),
  ).toEqual([204, 409]);
  expect(await both((who) => who.post('/forms/batches', { id: randomUUID() }))).toEqual([204, 409]);
  const { items } = await contracts.read('/forms/batches');
  expect(items.filter(({ paidOn }) => !paidOn)).toMatchObject([{ claims: 1, total: 7250 }]);
  expect(
    await both((who) => who.post(`/forms/batches/${items[0].id}/paid`, { paidOn: today })),
  ).toEqual([204, 409]);
  expect((await read(id)).steps.map(({ status }) => status)).toEqual([
    'submitted',
    'field-approved',
    'approved',
    'paid',
  ]);
});

test('an approval can be taken back until a batch has the claim', async () => {
  const [kept, wrong] = [await submit(), await submit()];
  await approve(kept);
  await approve(wrong);
  expect(await decide(contracts, 'contracts', wrong, 'returned')).toBe(204);
  await contracts.post('/forms/batches', { id: randomUUID() });
  expect(await decide(contracts, 'contracts', kept, 'denied')).toBe(409);
  expect([await read(kept), await read(wrong)]).toMatchObject([
    { status: 'approved', inBatch: true },
    { status: 'returned', inBatch: false },
  ]);
});

test('a batch is not paid before its last trip', async () => {
  await approve(await submit([trip({ date: ago(9) }), trip({ date: ago(3) })]));
  const id = randomUUID();
  await contracts.post('/forms/batches', { id });
  const paid = (paidOn) => contracts.post(`/forms/batches/${id}/paid`, { paidOn });
  expect((await paid(ago(4))).body.errors).toMatchObject([
    { field: 'paidOn', message: `The last trip in this batch was on ${formatDay(ago(3))}` },
  ]);
  expect((await paid(ago(3))).status).toBe(204);
});

test('a returned claim can be sent again unchanged, but a late second try leaves it returned', async () => {
  const resent = async (more) => {
    const claim = { ...claimOf([trip()]), ...more };
    await foster.post(`${home}/mileage`, claim);
    await decide(field, 'field', claim.id, 'returned');
    expect((await foster.post(`${home}/mileage`, claim)).status).toBe(201);
    return (await read(claim.id)).status;
  };
  expect(await resent({})).toBe('submitted');
  expect(await resent({ draft: { version: 0, writer: randomUUID() } })).toBe('returned');
});

test('Contract Services sees no draft, of a new claim or of a returned one', async () => {
  const [unsent, returned] = [randomUUID(), await submit()];
  await decide(field, 'field', returned, 'returned');
  const typed = { trips: [{ purpose: 'Therapy' }] };
  for (const id of [unsent, returned])
    await foster.put(`${home}/mileage/${id}/draft`, { version: 0, writer: randomUUID(), typed });
  const seen = async (who) => [
    (await who.read(`${home}/mileage`)).items.some(({ id }) => id === unsent),
    (await who.get(`${home}/mileage/${unsent}`)).status,
    (await who.read(`${home}/mileage/${returned}`)).draft,
  ];
  expect(await seen(field)).toEqual([true, 200, { version: 1, typed }]);
  expect(await seen(contracts)).toEqual([false, 404, null]);
});

test("in the year's totals, a trip for two children is for no one child", async () => {
  await approve(
    await submit([trip({ childIds: [childId, await portal.childId('Sofía')] }), trip()]),
  );
  await pay();
  const { children } = await foster.read(`${home}/payment-totals?year=${today.slice(0, 4)}`);
  expect(children.filter(({ name }) => !/^(Mateo|Sofía) Rivera$/.test(name))).toEqual([
    { name: null, total: 7250 },
  ]);
});

test("accounting's lines make a statement, in which a paid claim that they name counts once", async () => {
  const id = await submit();
  await approve(id);
  await pay();
  const { reference } = await read(id);
  const lines = [
    'PNumber;Payment Date;Child;Type of service;Notes;Amount',
    `900101;${today};Mateo Rivera;Board;;$1,204.50`,
    `900101;${today};Mateo Rivera;Adjustment;;(12.50)`,
    `900101;${today};Mateo Rivera;Mileage;Claim ${reference};72.50`,
  ].join('\r\n');
  const imported = await contracts.upload(
    '/forms/sections/statement-lines/import',
    'paid.csv',
    lines,
  );
  expect(imported.status).toBe(200);
  expect((await foster.read(`${home}/statement?date=${today}`)).total).toBe(126_450);

  const year = await foster.read(`${home}/payment-totals?year=${today.slice(0, 4)}`);
  const sum = (parts) => parts.reduce((all, { total }) => all + total, 0);
  expect([sum(year.months), sum(year.children)]).toEqual([year.total, year.total]);

  await foster.post(`${home}/statement/email`, { date: today });
  const { attachments } = await portal.mail.awaited(foster.session.email, 'Payment statement');
  expect(pdfText(attachments[0].content)).toMatch(/-\$12\.50.*\$1,204\.50.*\$1,264\.50/);
});

test('a revision takes the rate now on record, and says who returned it and why', async () => {
  await setRate('2020-01-01', 0.077);
  const id = await submit();
  await setRate('2020-01-01', 0.77);
  expect(await read(id, field)).toMatchObject({
    total: 770,
    trips: [{ flags: [{ values: { rate: '$0.770' } }] }],
  });
  await decide(field, 'field', id, 'returned');
  expect((await foster.read(`${home}/mileage/${id}`)).returnedBy).toEqual({
    name: 'Dana Whitfield',
    note: 'A note',
  });
  await submit([trip()], foster, id);
  expect(await read(id, field)).toMatchObject({ total: 7700, trips: [{ mills: 770, flags: [] }] });
});

test('a rate is not in force from a mistyped year', async () => {
  for (const fromDate of ['2062-01-01', '1926-01-01'])
    expect((await setRate(fromDate, 0.7)).body.errors).toMatchObject([{ field: 'fromDate' }]);
  expect((await setRate(addDays(today, 366), 0.7)).status).toBe(204);
});

test('a name with a comma stays one name', async () => {
  const sofia = await portal.childId('Sofía');
  const rename = (id, name) =>
    portal.query('UPDATE children.children SET name = $2 WHERE id = $1', [id, name]);
  await rename(childId, 'Marcus Bell, Jr.');
  await rename(sofia, 'Jonah Erdős');
  const id = await submit([trip({ childIds: [childId, sofia] }), trip()]);
  const both = 'Jonah Erdős; Marcus Bell, Jr.';
  expect(
    (await foster.read(`${home}/mileage`)).items.find((claim) => claim.id === id),
  ).toMatchObject({
    childNames: ['Jonah Erdős', 'Marcus Bell, Jr.'],
    children: both,
  });
  await approve(id);
  expect(String(await contracts.read(`/forms/batches/${await pay()}/export`))).toContain(
    `"${both}"`,
  );
  const { document } = await foster.read(`${home}/statement?date=${today}`);
  expect(document.blocks[1].rows.map(([child]) => child)).toEqual([both, 'Marcus Bell, Jr.']);
});

test('a worker outside the caseload sees what was paid, and reads a claim only once its child is opened', async () => {
  const relief = await portal.as('relief');
  await approve(await submit());
  await pay();
  const id = await submit([trip({ purpose: 'Dentist' })]);
  const lists = ['mileage', 'past-trips', `statement?date=${today}`];
  const seen = JSON.stringify(
    await Promise.all(lists.map((path) => relief.read(`${home}/${path}`))),
  );
  expect(seen).toContain('$72.50');
  expect(seen).not.toMatch(/Mateo|Salina|Dentist/);
  const queued = async () =>
    (await relief.read('/work-queue?kind=mileage&scope=all')).items.some(({ link }) =>
      link.includes(id),
    );
  expect([(await relief.get(`${home}/mileage/${id}/claim`)).status, await queued()]).toEqual([
    403,
    false,
  ]);
  expect(await decide(relief, 'field', id, 'denied')).toBe(403);
  await openWithReason(relief, childId);
  expect([(await read(id, relief)).trips[0].purpose, await queued()]).toEqual(['Dentist', true]);
});
