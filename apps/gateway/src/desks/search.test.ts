import { randomUUID } from 'node:crypto';
import { addHome, borrowPortal, openWithReason, sealCase, secondAdmin } from '@hearth/testing';

let portal, admin, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterAll(() => portal.stop());

const search = (who, words) => who.read(`/search?${new URLSearchParams({ words })}`);
const titles = async (who, words) => (await search(who, words)).items.map(({ title }) => title);
const first = async (who, words) => (await search(who, words)).items[0];

test('the best match is first, whichever service has it', async () => {
  for (const name of ['Amateov, Ivan', 'Mateos, Ana']) await addHome(admin, { name, number: name });
  expect(await titles(admin, 'MATEO')).toEqual(['Mateo Rivera', 'Mateos, Ana', 'Amateov, Ivan']);
  expect(await first(admin, 'c2001')).toMatchObject({ kind: 'child', title: 'Mateo Rivera' });
  expect(await first(admin, '900101')).toMatchObject({
    kind: 'home',
    link: `/myprofile?provider=${foster.session.providerId}`,
  });
  expect(await first(admin, 'okafor, grace')).toMatchObject({
    title: expect.stringMatching(/Grace/),
  });
  expect(await first(admin, 'Samuel Okafor')).toMatchObject({ kind: 'caregiver' });
  expect((await titles(admin, 'ng')).join()).toContain('Nguyễn');
  for (const nothing of ['', '%%', '--', '\\_', 'R-999999999'])
    expect(await titles(admin, nothing)).toEqual([]);
  expect(await search(admin, '900')).toMatchObject({ unavailable: [] });
});

test.each([
  ...['the Okafors', "Okafor's", 'Okafor family', 'Mrs. Okafor', 'Grace and Samuel Okafor'],
  ...['316-555-0111 (cell)', '0090101-003'],
])('"%s" finds the home', async (words) => {
  expect(await titles(admin, words)).toContain('Okafor, Grace & Samuel');
});

test('a phone number is found however it is typed, and wherever it is kept', async () => {
  const home = await addHome(admin, { name: 'Dial', phone: '620.555.7719 x12' });
  await home.add('addresses', { type: 'Other', street: '1 Elm', phone: '7855558823' });
  for (const typed of [
    '6205557719',
    '+1 (620) 555–7719',
    '1-620-555',
    '\u202a555 7719\u202c',
    '16205557719 ext. 3',
    '785-555-8823',
  ])
    expect([typed, await titles(admin, typed)]).toEqual([typed, expect.arrayContaining(['Dial'])]);
  expect(await titles(admin, '771912')).toEqual([]);

  const [lead] = await portal.query(`SELECT name, answers ->> 'phone' AS phone FROM forms.leads`);
  expect(await titles(admin, lead.phone.replace(/\D/g, ''))).toContain(lead.name);
  expect(await titles(await portal.as('it'), lead.name)).not.toContain(lead.name);
});

test('each kind of reference is found in any spelling, by those who may read it', async () => {
  const message = { id: randomUUID(), kind: 'message', description: 'Hello' };
  const { reference } = (await foster.post(`${foster.home}/requests`, message)).body;
  const own = await portal.query(
    `(SELECT 'PA-' || number AS reference, id FROM agreements.agreements WHERE provider_id = $1 LIMIT 1)
     UNION ALL (SELECT 'I-' || number, id FROM forms.forms WHERE provider_id = $1 AND kind = 'incidents' LIMIT 1)
     UNION ALL (SELECT 'T-' || number, id FROM children.team_messages WHERE provider_id = $1 LIMIT 1)
     UNION ALL (SELECT 'V-' || number, id FROM forms.visits WHERE provider_id = $1 AND status = 'approved' LIMIT 1)
     UNION ALL (SELECT 'M-' || number, id FROM forms.claims WHERE provider_id = $1 LIMIT 1)`,
    [foster.session.providerId],
  );
  expect(own).toHaveLength(5);
  const others = [await portal.as('relief'), await portal.as('contracts')];
  for (const one of [...own, { reference, id: message.id }]) {
    for (const dash of ['-', '', ' ', '–0'])
      expect(await first(admin, one.reference.toLowerCase().replace('-', dash))).toMatchObject({
        title: one.reference,
        link: expect.stringContaining(one.id),
      });
    for (const other of others)
      expect(await titles(other, one.reference)).toEqual(
        one.reference.startsWith('M') ? [one.reference] : [],
      );
  }
});

test('of a child outside the caseload a worker gets the name alone, and others nothing', async () => {
  const [relief, childId] = [await portal.as('relief'), await portal.childId('Mateo')];
  const id = randomUUID();
  const member = { id, name: 'Ida Caller', role: 'Attorney', phone: '9135550377' };
  await admin.post(`/children/children/${childId}/case-team`, member);
  expect(await first(relief, 'Mateo Rivera')).toMatchObject({
    details: [{ text: 'Outside your caseload' }],
    link: expect.stringMatching(/provider=$/),
  });
  expect(await titles(relief, member.phone)).toEqual([]);
  await openWithReason(relief, childId);
  expect(JSON.stringify(await first(relief, 'Mateo Rivera'))).toContain('C-2001');
  expect(await titles(relief, member.phone)).toEqual(['Ida Caller']);
  expect(
    await portal.query(
      `SELECT 1 FROM shared.audit WHERE action = 'search.children' AND actor_id = $1`,
      [relief.session.id],
    ),
  ).toHaveLength(3);

  for (const login of ['it', 'contracts'])
    expect(await titles(await portal.as(login), 'Mateo Rivera')).toEqual([]);
  const auditor = await portal.as('auditor');
  expect(await titles(auditor, 'Mateo Rivera')).toEqual(['Mateo Rivera']);
  expect([...(await titles(auditor, 'Brandt')), ...(await titles(auditor, 'Jonah'))]).toEqual([]);

  await sealCase(admin, '900101', [await secondAdmin(portal)]);
  for (const who of [admin, relief, await portal.as('field')])
    for (const words of ['Mateo Rivera', 'C-2001', 'Okafor', member.phone])
      expect(await titles(who, words)).toEqual([]);
});
