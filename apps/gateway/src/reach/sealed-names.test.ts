import {
  askForRespite,
  borrowPortal,
  caseOf,
  sealCase,
  startThread,
  visitsOf,
} from '@hearth/testing';

let portal, admin, field, foster, mateo;

beforeAll(async () => {
  portal = await borrowPortal();
  [admin, field, foster] = await Promise.all(['admin', 'field', 'foster'].map(portal.as));
  mateo = await portal.childId('Mateo');
  await portal.query(
    `UPDATE children.children SET name = 'D''Zoé Smith-Ruiz' WHERE number = 'C-2002'`,
  );
  await sealCase(admin, 'C-2002');
});
afterAll(() => portal.stop());

test.each([
  ["He has D'Zoé's toy", 404],
  ['He has D’ZOE’S toy', 404],
  ['He has Dzoes toy', 404],
  ['¡D’Zoé!', 404],
  ["He asked for D'Zoé…", 404],
  ["Mateo—D'Zoé,too", 404],
  ["D'Zoé😀", 404],
  ['A Dzoe-like frown', 404],
  ['He asked for Dzoella, and for Zoe', 200],
])(
  'a note on a sibling that says %s answers %i to those whom the seal does not name',
  async (narrative, status) => {
    const { providerId } = foster.session;
    const { id } = await visitsOf(providerId).note(admin, { about: [mateo], narrative });
    expect((await field.get(`/forms/providers/${providerId}/visits/${id}/record`)).status).toBe(
      status,
    );
  },
);

test("a sibling's respite request keeps its note from them, also when they change it", async () => {
  const note = "D'Zoé stays home";
  const request = await askForRespite(foster, [mateo], 20, 22, { note });
  const seen = await field.read(request.path);
  expect(seen.note).not.toContain('stays home');
  const change = { ...request.terms, endTime: '18:00', note: seen.note, version: seen.version };
  expect((await field.put(request.path, change)).status).toBe(204);
  expect(await request.read()).toMatchObject({ note, endTime: '18:00' });
});

test.each([
  ['message', { section: 'strengths', description: "Kind to D'Zoé" }],
  ['proposal', { section: 'allergies', proposal: { allergen: 'Kiwi', reaction: "Like D'Zoé" } }],
])('they cannot close a request whose %s is withheld', async (_part, asked) => {
  const home = foster.home.replace('provider-records', 'children');
  const thread = await startThread(
    { home },
    { kind: 'addition', childId: mateo, ...asked },
    foster,
  );
  expect(JSON.stringify(await field.read(thread.path))).not.toContain('Zoé');
  expect((await thread.close(field)).status).toBe(403);
  expect((await thread.close(admin)).body.status).toBe('done');
});

test("a sealed child's respite that is months away hides nothing of its home", async () => {
  const kinship = await portal.as('kinship');
  const thread = await startThread(kinship, { kind: 'message' });
  const booked = await caseOf(admin, await portal.childId("D'Zoé")).book(kinship, 60, 62);
  expect([booked.status, (await field.get(thread.path)).status]).toEqual([204, 200]);
});
