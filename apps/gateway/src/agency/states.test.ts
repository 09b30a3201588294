import { randomUUID } from 'node:crypto';
import { borrowPortal, CONTENT, day, eventually, publish, rulesOf, serve } from '@hearth/testing';
import pg from 'pg';

let portal, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterEach(() => portal.stop());

const HOMES = '/provider-records/providers';
const NOT_SERVED = 'Choose a state that the agency serves';
const newHome = (more) =>
  admin.post(HOMES, { id: randomUUID(), number: '77', name: 'Pike', type: 'Foster Home', ...more });
const stop = (state) => admin.send('DELETE', `/state-rules?state=${state}`);
const served = async () => (await portal.visitor().read('/portal')).states;
const load = async (content) =>
  (await admin.upload('/provider-records/sections/providers/import', 'file.csv', content)).body;

test('a state is added once, with only the rules that were typed, and brings its places', async () => {
  expect((await newHome({ state: 'TX' })).body.errors).toMatchObject([
    { field: 'state', message: NOT_SERVED },
  ]);
  expect((await admin.put('/state-rules', { ...rulesOf('TX'), version: 1 })).status).toBe(404);
  const tries = await Promise.all([0, 1].map(() => admin.post('/state-rules', rulesOf('TX'))));
  expect(tries.map(({ status }) => status).sort()).toEqual([204, 400]);

  expect(await served()).toEqual(['KS', 'NE', 'OK', 'TX']);
  const texas = (await admin.read('/state-rules')).items.at(-1);
  expect(texas).toMatchObject({
    abuseHotline: '(800) 555-0142',
    maxChildren: null,
    physicalMonths: null,
  });
  expect((await admin.read('/children/counties?state=TX')).items).toHaveLength(254);
  expect((await admin.read('/children/counties')).items).toHaveLength(275 + 254);
  expect((await admin.read('/forms/towns')).items).toContain('El Paso, TX');
  const { body: home } = await newHome({ state: 'TX', county: 'el paso county' });
  expect(home.county).toBe('El Paso');
  expect((await admin.read(`/forms/providers/${home.id}/context`)).hotline).toBe('(800) 555-0142');
});

test("an import takes a served state's name, and asks which of two namesakes is meant", async () => {
  await serve(admin, 'VA');
  const { errors } = await load(
    'number,name,type,state,county\n1,A,Foster Home,virginia,Richmond\n2,B,Foster Home,Texas,Travis\n3,C,Foster Home,Narnia,',
  );
  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('Choose Richmond City or Richmond County'),
    expect.stringContaining(NOT_SERVED),
    expect.stringContaining(NOT_SERVED),
  ]);
});

test('a child is matched with a home across the line, by its county', async () => {
  await serve(admin, 'MO');
  const { body: home } = await newHome({ state: 'MO', county: 'Jackson' });
  const child = { id: randomUUID(), number: 'C-77', name: 'Ada Pike', birthDate: '2018-01-01' };
  await admin.post('/children/children', { ...child, state: 'KS', county: 'Wyandotte' });
  const { items } = await admin.read(`/children/children/${child.id}/matches?home=${home.id}`);
  expect(JSON.stringify(items)).toContain('In a neighboring county');
});

test('a state is left only without open homes, and its records stay but cannot reopen', async () => {
  await serve(admin, 'TX');
  const { body: home } = await newHome({ state: 'TX', county: 'Travis' });
  const update = { title: 'Quokkas', date: day(0), text: '<p>Words</p>', states: ['TX'] };
  const item = await publish(admin, 'updates', update);
  const change = (version, values) => admin.patch(`${HOMES}/${home.id}`, { version, ...values });
  expect((await stop('TX')).body).toMatchObject({
    status: 409,
    detail: 'Texas still has open homes: 1. Close or move them first.',
  });

  await change(1, { endDate: day(-2) });
  expect([(await stop('TX')).status, (await stop('TX')).status]).toEqual([204, 204]);
  expect(await served()).toEqual(['KS', 'NE', 'OK']);
  expect((await change(2, { county: 'Hays' })).body).toMatchObject({ state: 'TX', county: 'Hays' });
  expect((await change(3, { endDate: null })).body.errors[0].field).toBe('endDate');
  const exported = await admin.read('/provider-records/sections/providers/export');
  expect((await load(exported)).errors).toEqual([]);
  expect((await load('number,endDate\n77,')).errors).toHaveLength(1);
  const edited = { ...update, title: 'Wombats', version: 1, publish: true };
  expect((await admin.put(item.path, edited)).status).toBe(200);
  const another = await admin.put(`${CONTENT}/edit/updates/${randomUUID()}`, {
    ...edited,
    version: 0,
  });
  expect(another.body.errors).toMatchObject([{ field: 'states', message: NOT_SERVED }]);

  await serve(admin, 'TX');
  expect((await change(3, { endDate: null })).status).toBe(200);
  const lines = await portal.query(
    "SELECT details #> '{served,to}' AS served FROM shared.audit WHERE section = 'rules of TX' ORDER BY id",
  );
  expect(lines.map((line) => line.served)).toEqual([true, false, true]);
});

test('a home that is being saved keeps its state served', async () => {
  await serve(admin, 'TX');
  const holder = new pg.Client(portal.databaseUrl());
  await holder.connect();
  const waiting = (total) =>
    eventually(async () =>
      expect(
        await portal.query(
          "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
        ),
      ).toHaveLength(total),
    );
  try {
    await holder.query('BEGIN; LOCK provider_records.providers IN SHARE MODE');
    const saving = newHome({ state: 'TX' });
    await waiting(1);
    const stopping = stop('TX');
    await waiting(2);
    await holder.query('COMMIT');
    expect([(await saving).status, (await stopping).status]).toEqual([201, 409]);
  } finally {
    await holder.end();
  }
});
