import { randomUUID } from 'node:crypto';
import { addHome, borrowPortal, broadcast, outboxSettled, sealCase } from '@hearth/testing';

const PATH = '/provider-records/broadcasts';

let portal, foster, kinship, field, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, kinship, field, admin] = await Promise.all(
    ['foster', 'kinship', 'field', 'admin'].map(portal.as),
  );
  await portal.query('DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

const count = async (who, audience = {}) => (await who.post(`${PATH}/audience`, audience)).body;
const heardBy = async (who) =>
  (await who.read('/notices')).items.map(({ text }) => text.values.words);
const unreadHomes = async (who, id) => (await who.read(`${PATH}/${id}/unread`)).items;

async function send(who, more) {
  const { body } = await broadcast(who, more);
  await outboxSettled(portal);
  return body;
}

test('it goes to the homes that were counted, and shows who has not read it', async () => {
  const { state, county, type } = await admin.read(foster.home);
  await addHome(admin, { name: 'No login', state, county, type });
  await addHome(admin, { name: 'Closed', state, county, type, endDate: '2020-01-01' });
  const audience = { states: [state], counties: [`${county}, ${state}`], types: [type] };
  expect((await admin.read(`${PATH}/audience`)).counties).toContain(audience.counties[0]);
  const { homes, withoutLogin } = await count(admin, audience);
  expect(homes - withoutLogin).toBe(1);

  const { id } = await send(admin, audience);
  expect([await heardBy(foster), await heardBy(kinship)]).toEqual([['Ice tonight'], []]);
  expect((await portal.mail.awaited(foster.session.email, 'News')).text).toContain('Ice tonight');
  expect(await admin.read(`${PATH}/${id}`)).toMatchObject({ homes, read: 0 });
  await foster.post(`/notices/${(await foster.read('/notices')).items[0].id}/read`);
  expect(await admin.read(`${PATH}/${id}`)).toMatchObject({ homes, read: 1 });
  const unread = await unreadHomes(admin, id);
  expect(unread).toHaveLength(withoutLogin);
  expect(unread).toContainEqual(expect.objectContaining({ name: 'No login', hasLogin: false }));
});

test('sent twice it goes once, in Spanish to whoever reads that', async () => {
  await kinship.put('/account/language', { language: 'es' });
  const same = { id: randomUUID(), spanish: 'Hielo {{esta}} $t(noche)' };
  await Promise.all([send(admin, same), send(admin, same)]);
  expect([await heardBy(foster), await heardBy(kinship)]).toEqual([
    ['Ice tonight'],
    [same.spanish],
  ]);
  expect((await portal.mail.awaited(kinship.session.email, 'Noticias')).text).toContain(
    same.spanish,
  );
  for (const change of [{ text: 'Snow' }, { urgent: true }, { states: ['KS'] }])
    expect((await broadcast(admin, { ...same, ...change })).status).toBe(409);
});

test("it is refused with a child's name, or with no home to go to", async () => {
  for (const [part, words] of [
    ['text', 'Who can take MATEO  rivera?'],
    ['text', 'Rivera, Sofia is missing'],
    ['text', 'Imogen Quist needs a home'],
    ['spanish', '¿Y Mateo Rivera?'],
  ])
    expect((await broadcast(field, { [part]: words })).body.errors).toMatchObject([
      { field: part },
    ]);
  expect((await broadcast(field, { text: 'Rivera Road is closed' })).status).toBe(201);
  expect((await broadcast(admin, { counties: ['Nowhere, KS'] })).status).toBe(422);
});

test('a worker writes to their own homes, and sees only those', async () => {
  const own = await count(field);
  expect(own).toEqual(await count(admin, { workerIds: [field.session.id] }));
  expect(own.homes).toBeLessThan((await count(admin)).homes);
  const { id } = await send(admin);
  expect(await field.read(`${PATH}/${id}`)).toMatchObject({ homes: own.homes, mayWithdraw: false });
  expect(await unreadHomes(field, id)).toHaveLength(own.homes);
  expect((await field.post(`${PATH}/${id}/withdrawal`)).status).toBe(403);
  const theirs = await send(field);
  expect((await admin.read(`${PATH}/${theirs.id}`)).homes).toBe(own.homes);
});

test('a sealed home hears of the storm, and the sender does not hear of the home', async () => {
  const office = await portal.as('adminstaff');
  const { homes } = await count(office);
  await sealCase(admin, '900101');
  const sent = await send(office);
  expect([(await count(office)).homes, sent.homes]).toEqual([homes - 1, homes - 1]);
  expect(JSON.stringify(await unreadHomes(office, sent.id))).not.toContain('Okafor');
  expect(await heardBy(foster)).toEqual(['Ice tonight']);
});

test('it reaches each of many homes once, and can be taken back', async () => {
  await portal.query(`
    WITH homes AS (
      INSERT INTO provider_records.providers (id, number, name, type_id, state)
      SELECT gen_random_uuid(), 'B' || n, 'Home ' || n, type_id, 'NE'
      FROM generate_series(1, 450) n, provider_records.providers WHERE number = '900101' RETURNING id, name
    ), members AS (
      INSERT INTO provider_records.household (id, provider_id, name, type)
      SELECT gen_random_uuid(), id, name, 'Foster Parent' FROM homes RETURNING id, name
    )
    INSERT INTO gateway.users (id, username, name, roles, member_id)
    SELECT gen_random_uuid(), id, name, '{FosterHome}', id FROM members`);
  const { id } = await send(admin);
  const told = () =>
    portal.query(
      'SELECT count(*)::int AS notices, count(DISTINCT user_id)::int AS people FROM shared.notices',
    );
  expect(await told()).toEqual([{ notices: 452, people: 452 }]);
  for (let times = 2; times > 0; times--)
    expect((await admin.post(`${PATH}/${id}/withdrawal`)).status).toBe(204);
  expect(await told()).toEqual([{ notices: 0, people: 0 }]);
});
