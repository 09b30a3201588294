import { randomUUID } from 'node:crypto';
import { addDays, dateIn, inEnglish } from '@hearth/contracts';
import {
  addHome,
  borrowPortal,
  caseOf,
  checklistOf,
  day,
  offerTo,
  outboxSettled,
  sealCase,
  unreadOf,
} from '@hearth/testing';

let portal, field, foster, lucia, list, homeId;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster] = [await portal.as('field'), await portal.as('foster')];
  lucia = caseOf(field, await portal.childId('Lucía'));
  homeId = foster.session.providerId;
  list = checklistOf(homeId);
});
afterEach(() => portal.stop());

/** The demo's dates go by its westernmost clock. */
const firstExpiry = () => addDays(dateIn('America/Denver'), 7);
const said = (phrases) => phrases.map(({ text, values }) => inEnglish(text, values));
const matches = async (query) => (await field.read(`${lucia.path}/matches?${query}`)).items;
const match = async (id, more = '') => (await matches(`home=${id}${more}`))[0];
const onProfile = async (who, id = homeId) =>
  said((await who.read(`/provider-records/providers/${id}/profile`)).checkWarnings);
const lapse = () =>
  portal.query(
    `UPDATE provider_records.checks SET end_date = $2 WHERE provider_id = $1 AND type_id = shared.entry_id('checkTypes', 'Home inspection')`,
    [homeId, day(-1)],
  );

async function licensedHome(name, county) {
  const home = await addHome(field, { name: `Ranked ${name}`, county });
  await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  await home.add('licenses', {
    type: 'Family foster home',
    status: 'Active',
    number: name,
    capacity: 2,
    beginDate: day(-9),
    endDate: day(300),
  });
  return { ...home, list: checklistOf(home.id), session: { providerId: home.id } };
}

test("a home's page has the expiry and the beds that matching has, a sealed child's too", async () => {
  const profile = (who) => who.read(`/provider-records/providers/${homeId}/profile`);
  expect(await profile(field)).toMatchObject({ firstCheckExpiry: firstExpiry(), bedsTaken: 2 });
  expect(await profile(foster)).toMatchObject({ firstCheckExpiry: null, bedsTaken: null });
  await sealCase(await portal.as('admin'), 'C-2001');
  expect((await profile(field)).bedsTaken).toBe(2);
  expect((await profile(await portal.as('auditor'))).bedsTaken).toBe(1);
});

test('a check that lapses after the offer is warned of at its confirmation, is kept with the reason, and never reaches a family', async () => {
  const offer = await offerTo(field, [foster], [lucia.id]);
  await offer.answer(foster, 'yes');
  expect((await offer.read()).homes[0].checkWarnings).toEqual([]);
  const respite = await match(homeId, `&kind=Respite&beginDate=${day(6)}&endDate=${day(9)}`);
  expect(respite.notes).toContainEqual({
    text: 'A check expires {{date, day}}',
    values: { date: firstExpiry() },
  });

  await lapse();
  const warning = ['Checks that have lapsed: 1'];
  expect(said((await offer.read()).homes[0].checkWarnings)).toEqual(warning);
  expect(await onProfile(field)).toEqual(warning);
  expect([await onProfile(foster), await onProfile(await portal.as('it'))]).toEqual([[], []]);
  expect(JSON.stringify(await offer.seenBy(foster))).not.toContain('Checks');
  expect((await offer.confirm(foster, field, '')).body.errors).toMatchObject([
    { field: 'overrideReason' },
  ]);
  await offer.confirm(foster, field, 'Her siblings are there');

  await list.record(field, 'Home inspection', { date: day(0) });
  expect(await onProfile(field)).toEqual([]);
  const [stay] = await lucia.list('placements');
  expect([stay.overrideReason, said(stay.warnings)]).toEqual(['Her siblings are there', warning]);
  const [seen] = (
    await foster.read(`/children/providers/${homeId}/children/${lucia.id}/placements`)
  ).items;
  expect(seen).toMatchObject({ id: stay.id, overrideReason: null, warnings: [] });
});

test('a far home in order comes before a near one with checks missing, and one not passed comes last', async () => {
  const failed = await licensedHome('failed', 'Sedgwick');
  const missing = await licensedHome('missing', 'Butler');
  const sound = await licensedHome('sound', 'Cheyenne');
  await Promise.all([failed, sound].map((home) => home.list.complete(field)));
  await failed.list.record(field, 'Fingerprint', {
    outcome: 'Not passed',
    date: day(0),
    notes: 'On file',
  });
  const { length } = await missing.list.names(field);
  expect((await matches('search=Ranked')).map(({ id, warnings }) => [id, said(warnings)])).toEqual([
    [sound.id, []],
    [missing.id, [`Checks not on record: ${length}`]],
    [failed.id, ['Checks not passed: 1']],
  ]);
});

test('an offer says so beside a home that has no license in force', async () => {
  const offer = await offerTo(field, [foster], [lucia.id]);
  await portal.query(
    `UPDATE provider_records.licenses SET status = 'Suspended' WHERE provider_id = $1`,
    [homeId],
  );
  expect(said((await offer.read()).homes[0].checkWarnings)).toContain('It has no license in force');
});

test('a licensed home with no list says so, and needs a reason only once some template is on', async () => {
  const home = await licensedHome('bare', 'Sedgwick');
  const NONE = ['Checks not on record'];
  await portal.query(`UPDATE provider_records.templates SET active = false WHERE state = 'KS'`);
  expect(said((await match(home.id)).warnings)).toEqual(NONE);
  expect((await lucia.place(home, { overrideReason: null })).status).toBe(400);

  await portal.query('UPDATE provider_records.templates SET active = false');
  const { warnings, notes } = await match(home.id);
  expect([warnings, said(notes), await onProfile(field, home.id)]).toEqual([[], NONE, NONE]);
  expect((await lucia.place(home, { overrideReason: null })).status).toBe(204);
});

test('no check blocks an emergency placement, and a new kinship home has its list at once', async () => {
  async function placeIn(providerId, name) {
    const child = {
      placementId: randomUUID(),
      childId: randomUUID(),
      details: { name, birthDate: '2020-02-02' },
    };
    await field.post('/children/emergency-placements', { providerId, children: [child] });
    const [{ overrideReason, warnings }] = await caseOf(field, child.childId).list('placements');
    return [overrideReason, ...said(warnings)];
  }
  await lapse();
  expect(await placeIn(homeId, 'Nico Baer')).toEqual([
    'Emergency kinship placement',
    'Checks that have lapsed: 1',
  ]);

  const kin = await addHome(field, { type: 'Kinship Home', workerUserId: field.session.id });
  await kin.add('household', { name: 'Ida Baer', type: 'Kinship Caregiver' });
  expect(await placeIn(kin.id, 'Pia Baer')).toEqual([
    'Emergency kinship placement',
    'It has no license in force',
  ]);
  await outboxSettled(portal);
  expect((await checklistOf(kin.id).read(field)).applications).toMatchObject([
    { purpose: 'kinship', status: 'open' },
  ]);
  expect(await checklistOf(kin.id).names(field)).toContain('Fingerprint check: Ida Baer');
  expect(await unreadOf(field)).toContain(
    'A home with no license has a child, and its list is open',
  );
});
