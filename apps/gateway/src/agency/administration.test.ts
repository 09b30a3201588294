import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { borrowPortal, eventually } from '@hearth/testing';

let portal, admin, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterAll(() => portal.stop());

test('settings take domains as people type them, and refuse a stale edit', async () => {
  const settings = await admin.read('/settings');
  const save = (changes) => admin.put('/settings', { ...settings, ...changes });
  expect((await save({ mailDomains: 'not a domain' })).body.errors[0].field).toBe('mailDomains');
  await save({ name: 'Prairie Homes', mailDomains: '@Agency.example; prairie.example' });
  expect((await admin.read('/settings')).mailDomains).toBe('agency.example, prairie.example');
  expect((await save({ name: 'Overwritten' })).status).toBe(409);
  expect((await portal.visitor().read('/portal')).agencyName).toBe('Prairie Homes');
});

test("a state's rule changes what a family owes", async () => {
  const [kansas] = (await admin.read('/state-rules')).items;
  await admin.put('/state-rules', { ...kansas, trainingHours: 10 });
  expect((await foster.read(`${foster.home}/training-hours`)).items[0].requiredHours).toBe(10);
});

test('a reworded entry keeps its place, and fixed entries stay', async () => {
  const list = 'providerTypes';
  await admin.patch('/lookups', { list, value: 'Respite Home', wording: 'Short-stay Home' });
  await admin.post('/lookups', { list, value: 'Emergency Home' });
  await admin.patch('/lookups', { list, value: 'Emergency Home', move: 'up' });
  const offered = (await foster.read('/lookups'))[list].filter(({ retired }) => !retired);
  expect(offered.slice(3).map(({ value }) => value)).toEqual([
    'Short-stay Home',
    'Adoptive Home',
    'Prospective Foster Home',
    'Emergency Home',
    'Inquiry Home',
  ]);
  expect((await admin.read('/provider-records/providers?type=Respite Home')).total).toBe(1);
  expect((await admin.post('/lookups', { list, value: 'emergency  HOME' })).status).toBe(400);
  expect(
    (
      await admin.patch('/lookups', {
        list: 'documentTypes',
        value: 'Monthly Report',
        retired: true,
      })
    ).status,
  ).toBe(409);
});

test("the audit trail finds who read a child's record, by person, home, child and date", async () => {
  await foster.read(
    `/children/providers/${foster.session.providerId}/children/${await portal.childId('Sofía')}/medications`,
  );
  const today = dateIn('America/Chicago');
  const filter = `person=grace&home=900101&child=sofia&from=${today}&to=${today}`;
  const { items } = await admin.read(`/audit?${filter}`);
  // She has also asked for the demo's respite, and added its family visits.
  expect(
    items.filter(({ action, section }) => action !== 'respite.ask' && section !== 'appointments'),
  ).toMatchObject([
    {
      action: 'child.read',
      section: 'medications',
      child: 'Sofía Rivera',
      person: 'Grace Okafor (foster)',
    },
  ]);
  expect((await admin.read('/audit?person=grace&to=2020-01-01')).total).toBe(0);
  expect(String(await admin.read(`/audit/export?${filter}`))).toContain(
    'child.read,"Okafor, Grace & Samuel",Sofía Rivera,medications',
  );
});

test('failed mail shows in the system status, and a retry sends it', async () => {
  await portal.mail.stop();
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'Hello',
  });
  const failed = await eventually(
    async () =>
      (await admin.read('/system')).failed.items[0] ?? Promise.reject(new Error('Not yet')),
  );
  expect(failed).toMatchObject({
    queue: 'mail',
    about: 'dana.whitfield@agency.example',
    lastError: expect.stringContaining('ECONNREFUSED'),
  });
  expect((await admin.post(`/system/jobs/${failed.id}/retry`)).status).toBe(204);
  await portal.mail.start();
  await portal.mail.awaited(failed.about, 'R-1005');
});
