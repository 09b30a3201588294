import { borrowPortal, withToken } from '@hearth/testing';

let portal, field, childId, path;
beforeEach(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
  childId = await portal.childId('Sofía');
  path = `/children/children/${childId}`;
});
afterEach(() => portal.stop());

const read = (login, time, section, { action = 'child.read', child = childId } = {}) =>
  portal.query(
    `INSERT INTO shared.audit (at, actor_id, action, child_id, section)
     SELECT $2, id, $3, $4, $5 FROM gateway.users WHERE username = $1`,
    [login, `2024-03-0${time}Z`, action, child, section],
  );

test('a family, a worker and a program each have one line, with the parts that they read', async () => {
  const foster = await portal.as('foster');
  const ofHome = `/children/providers/${foster.session.providerId}/children/${childId}`;
  for (const part of ['', '/medications', '/medications', '/court-calendar'])
    await foster.read(ofHome + part);
  await (await withToken(portal, ['children:browse'])).read(`${path}/case-team`);
  for (const part of ['', '/summary']) await field.read(path + part);

  expect((await field.read(`${path}/readings`)).items).toMatchObject([
    { name: 'Dana Whitfield', kind: 'staff', parts: ['Details', 'Who has opened this record'] },
    { name: 'A program', kind: 'token', parts: ['Case team'] },
    { name: 'Grace Okafor', kind: 'family', parts: ['Details', 'Medication', 'Court dates'] },
  ]);
});

test("a visit ends after half an hour's pause, whatever else happens meanwhile, and no page splits one", async () => {
  await read('admin', '1T23:50', null);
  await read('admin', '1T23:50', 'strengths');
  await read('adminstaff', '2T00:10', 'daycare');
  await read('admin', '2T00:20', 'incidents');
  await read('admin', '2T00:35', 'strengths', { action: 'record.update' });
  await read('admin', '2T00:36', null, { child: await portal.childId('Mateo') });
  await read('admin', '2T00:51', 'flowchart');

  const pageOf = (page) => field.read(`${path}/readings?pageSize=2&page=${page}`);
  const at = (time) => `2024-03-0${time}:00.000Z`;
  expect(await pageOf(1)).toMatchObject({
    total: 4,
    items: [
      { name: 'Dana Whitfield' },
      { name: 'Ruth Calloway', from: at('2T00:51'), parts: ['Flowchart'] },
    ],
  });
  expect((await pageOf(2)).items).toMatchObject([
    {
      name: 'Ruth Calloway',
      from: at('1T23:50'),
      to: at('2T00:20'),
      parts: ['Details', 'Strengths', 'Incident reports'],
    },
    { name: 'Priya Raman', from: at('2T00:10'), to: at('2T00:10'), parts: ['Daycare'] },
  ]);
});

test.each(['foster', 'it', 'contracts'])('%s cannot see it', async (login) => {
  expect((await (await portal.as(login)).get(`${path}/readings`)).status).toBe(403);
});

test("whoever only downloads one of a child's forms has a line too", async () => {
  const auditor = await portal.as('auditor');
  const incidents = `/forms/providers/${(await portal.as('foster')).session.providerId}/incidents`;
  await auditor.read(`${incidents}/${(await auditor.read(incidents)).items[0].id}/pdf`);
  const { items } = await field.read(
    `/children/children/${await portal.childId('Mateo')}/readings`,
  );
  expect(items).toContainEqual(
    expect.objectContaining({ name: 'Glen Tolliver', parts: ['Downloads'] }),
  );
});
