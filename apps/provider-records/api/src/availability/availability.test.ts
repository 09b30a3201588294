import { inEnglish } from '@hearth/contracts';
import { borrowPortal, day } from '@hearth/testing';

let portal, field, kinship, childId;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, kinship] = await Promise.all(['field', 'kinship'].map(portal.as));
  childId = await portal.childId('Wren');
});
afterEach(() => portal.stop());

const say = async (who, availability, notUntil = null) =>
  who.put(`${kinship.home}/availability`, {
    version: (await who.read(kinship.home)).version,
    availability,
    notUntil,
  });

async function warnings(kind, from) {
  const query = `home=${kinship.session.providerId}&kind=${kind}&beginDate=${day(from)}&endDate=${day(from + 1)}`;
  const [match] = (await field.read(`/children/children/${childId}/matches?${query}`)).items;
  return match.warnings.map(({ text, values }) => inEnglish(text, values));
}

test('respite only warns against a placement, and counts as offering respite', async () => {
  expect(await warnings('Respite', 0)).toEqual(['The family has not offered respite']);
  await say(kinship, 'Respite only');
  expect(await warnings('Respite', 0)).toEqual([]);
  expect(await warnings('Primary', 0)).toEqual(['The family takes only respite']);
  await say(field, 'Open');
  expect(await warnings('Primary', 0)).toEqual([]);
});

test('a pause warns against any stay that begins before its end', async () => {
  expect((await say(kinship, 'Open', day(0))).body.errors[0].field).toBe('notUntil');
  expect((await say(kinship, 'Open', day(4000))).body.errors[0].field).toBe('notUntil');
  await say(kinship, 'Open', day(10));
  expect(await warnings('Primary', 9)).toEqual([expect.stringMatching(/^Not available until/)]);
  expect(await warnings('Respite', 9)).toHaveLength(1);
  expect(await warnings('Primary', 10)).toEqual([]);
  expect(
    (await kinship.put(`${kinship.home}/availability`, { version: 1, availability: 'Open' }))
      .status,
  ).toBe(409);
});

test("it is imported and exported with the home's record", async () => {
  await portal.import('providers', `number,availability,notUntil\n900102,respite only,${day(5)}`);
  expect(await warnings('Primary', 0)).toHaveLength(2);
  expect((await portal.hearth('export', 'providers')).stdout).toMatch(
    new RegExp(`900102.*Respite only,${day(5)}`),
  );
});
