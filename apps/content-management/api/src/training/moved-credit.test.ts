import { borrowPortal, eventually, learningOf, passingAttempt, pdfText } from '@hearth/testing';

let portal, grace, samuel, field;
beforeEach(async () => {
  portal = await borrowPortal();
  [grace, samuel, field] = [
    await portal.as('foster'),
    await portal.asMember('Samuel Okafor'),
    await portal.as('field'),
  ];
});
afterEach(() => portal.stop());

const rowOf = (id) => field.read(`${grace.home}/training/${id}`);
const change = async (id, changes) =>
  field.patch(`${grace.home}/training/${id}`, { version: (await rowOf(id)).version, ...changes });

/** The id of the credit, if the pass earned one. */
async function pass(person) {
  const attempt = passingAttempt(person);
  const { body } = await person.post(`${learningOf(person)}/attempts`, attempt);
  if (body.passId !== attempt.id) return undefined;
  await eventually(async () => expect((await rowOf(attempt.id)).certificateId).not.toBeNull());
  return attempt.id;
}

test('a moved credit can be earned by the first adult, not again by the second, and has her name no more', async () => {
  const id = await pass(grace);
  await portal.query(
    `UPDATE content_management.attempts SET created_at = now() - interval '30 days'`,
  );
  const [ada] = (await field.read(`${grace.home}/household?type=Child`)).items;
  expect((await change(id, { memberId: ada.id })).status).toBe(400);
  await change(id, { memberId: samuel.session.memberId });
  expect(await pass(samuel)).toBeUndefined();
  const second = await pass(grace);
  expect(second).toBeDefined();
  await eventually(async () =>
    expect(
      await pdfText((await grace.get(`${grace.home}/training/${id}/certificate`)).body),
    ).toContain('Samuel Okafor'),
  );
  const { passes } = await grace.read(`${learningOf(grace)}/learning`);
  expect(passes.map(({ memberName }) => memberName)).toEqual(['Grace Okafor', 'Samuel Okafor']);
  expect(
    (await change(second, { memberId: samuel.session.memberId, date: '2024-03-18' })).body.errors,
  ).toEqual([{ field: 'memberId', message: 'This person already has the credit for this course' }]);
});

test('a voided credit can be earned anew, and is then not restored', async () => {
  const id = await pass(grace);
  await change(id, { voidReason: 'Her daughter took it', date: '2024-03-18' });
  expect((await grace.read(`${learningOf(grace)}/learning`)).passes).toEqual([]);
  expect(await pass(grace)).toBeDefined();
  expect((await change(id, { voidReason: null })).status).toBe(400);
});

test('a file does not move a credit', async () => {
  const { id, name, date } = await rowOf(await pass(grace));
  const file = `providerNumber|recordId|member|name|date\n900101|${id}|Samuel Okafor|${name}|${date}`;
  expect((await portal.import('training', file)).stderr).toContain("on the home's Training page");
});
