import { awaitAgreement, borrowPortal, caseOf, day, passDays } from '@hearth/testing';

let portal, field, foster, kinship, mateo, lucia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  mateo = caseOf(field, await portal.childId('Mateo'));
  lucia = caseOf(field, await portal.childId('Lucía'));
});
afterEach(() => portal.stop());

const LINH = 'linh.nguyen@family.example';
const refusal = ({ body }) => body.errors?.[0].field;
const imported = async (section, text) =>
  (await (await portal.as('admin')).upload(`/children/sections/${section}/import`, 'a.csv', text))
    .body;

describe('a way back', () => {
  test('undoing a wrong move restores the placement, its agreement and its respites', async () => {
    const sofia = caseOf(field, await portal.childId('Sofía'));
    const { placementId } = await sofia.summary();
    const agreement = await awaitAgreement(foster, 'Sofía');
    const respite = await sofia.book(kinship, 20, 22);
    const move = await sofia.place(await portal.asMember('Heidi Brandt'), {
      reasonForMove: 'Wrong child',
    });
    await awaitAgreement(foster, 'Sofía', 'withdrawn');
    expect((await sofia.stay(move.id)).earlierPlace).toBe('Okafor, Grace & Samuel');

    await sofia.undo(move.id);
    expect(await sofia.list('placements')).toMatchObject([
      { id: placementId, state: 'current', endDate: null, reasonForMove: null },
    ]);
    expect(await sofia.stay(respite.id)).toMatchObject({ state: 'booked', endDate: day(22) });
    expect((await awaitAgreement(foster, 'Sofía')).id).toBe(agreement.id);
    await portal.mail.awaited(LINH, 'is on again');
    await portal.mail.awaited('grace.okafor@family.example', 'A placement with you goes on');
  });

  test('undoing a move that is not the latest gives its days back, and opens nothing', async () => {
    const { placementId } = await mateo.summary();
    const wrong = await mateo.place(kinship, { beginDate: day(-9) });
    const right = await mateo.place(await portal.asMember('Heidi Brandt'), { beginDate: day(-2) });
    await mateo.undo(wrong.id);
    expect(await mateo.stay(placementId)).toMatchObject({ state: 'ended', endDate: day(-2) });
    await mateo.undo(right.id);
    expect((await mateo.summary()).placementId).toBe(placementId);
  });

  test('a placement that was ended on its own account stays ended when the next is undone, and can be reopened', async () => {
    const { placementId } = await mateo.summary();
    const respite = await mateo.book(kinship, 20, 22);
    await mateo.end(placementId);
    const next = await mateo.place(kinship);
    expect((await mateo.reopen(placementId)).status).toBe(409);
    await mateo.undo(next.id);
    expect(await mateo.opensTo(foster)).toBe(false);

    expect((await mateo.reopen(placementId)).status).toBe(204);
    expect([await mateo.opensTo(foster), (await mateo.stay(respite.id)).state]).toEqual([
      true,
      'booked',
    ]);
    expect((await mateo.reopen(placementId)).status).toBe(409);
  });
});

describe('respites', () => {
  test('a move cancels those that staff choose, keeps their rows and tells their home', async () => {
    const [kept, canceled] = [await mateo.book(kinship, 10, 12), await mateo.book(kinship, 20, 22)];
    await mateo.place(await portal.asMember('Heidi Brandt'), { cancelRespites: [canceled.id] });

    expect((await mateo.stay(kept.id)).state).toBe('booked');
    expect(await mateo.stay(canceled.id)).toMatchObject({ state: 'canceled', endDate: day(22) });
    const { upcoming } = await kinship.read(
      `/children/providers/${kinship.session.providerId}/children`,
    );
    expect(upcoming.map((one) => one.canceled)).toEqual([false, true]);
    expect((await portal.mail.awaited(LINH, 'was canceled')).text).not.toContain('Mateo');

    const exported = await (await portal.as('admin')).read('/children/sections/placements/export');
    expect(await imported('placements', exported)).toMatchObject({ errors: [], updated: 0 });
  });

  test.each([
    [[5, 5], [5, 5], 400],
    [[5, 5], [5, 7], 400],
    [[3, 7], [7, 7], 400],
    [[3, 5], [5, 7], 204],
    [[5, 5], [6, 6], 204],
  ])(
    'after one on days %j, one on days %j gets %i, also by import',
    async (first, second, status) => {
      await mateo.book(kinship, ...first);
      const line = `C-2001,Respite,900104,${second.map(day)}`;
      const admin = await portal.as('admin');
      const file = `clientId,kind,providerNumber,beginDate,endDate\n${line}`;
      const { errors } = (
        await admin.upload('/children/sections/placements/import?dryRun=true', 'a.csv', file)
      ).body;
      expect([(await mateo.book(kinship, ...second)).status, errors.length]).toEqual([
        status,
        status === 400 ? 1 : 0,
      ]);
    },
  );

  test('one takes a bed on its own dates alone, when it is booked and when it is changed', async () => {
    await portal.query('UPDATE provider_records.licenses SET capacity = 3');
    await portal.query('UPDATE provider_records.preferences SET will_take_respite = true');
    await portal.query('UPDATE provider_records.checks SET end_date = end_date + 365');
    await caseOf(field, await portal.childId('Ava')).book(foster, 30, 32);
    const match = async (query) =>
      (await field.read(`${lucia.path}/matches?home=${foster.session.providerId}&${query}`))
        .items[0];
    const warningsOn = async (from, to) =>
      (await match(`kind=Respite&beginDate=${day(from)}&endDate=${day(to)}`)).warnings.map(
        ({ text }) => text,
      );

    for (const days of [
      [10, 12],
      [28, 30],
      [32, 34],
    ])
      expect([days, await warningsOn(...days)]).toEqual([days, []]);
    for (const days of [
      [31, 31],
      [25, 40],
    ])
      expect(await warningsOn(...days)).toContain('Full: its license allows {{limit}}');
    expect(await match('kind=Primary')).toMatchObject({
      warnings: [],
      notes: [{ values: { date: day(30) } }],
    });

    const { id, status } = await lucia.book(foster, 10, 12, { overrideReason: null });
    expect([status, refusal(await lucia.correct(id, { endDate: day(31) }))]).toEqual([
      204,
      'overrideReason',
    ]);
    expect((await lucia.correct(id, { endDate: day(31), overrideReason: 'A cot' })).status).toBe(
      204,
    );
  });
});

describe('dates', () => {
  test('an edited begin date is checked like an entry, also by import', async () => {
    const { id } = await lucia.place(foster, { beginDate: day(-3) });
    for (const beginDate of [day(-900), day(1)]) {
      expect(refusal(await lucia.correct(id, { beginDate }))).toBe('beginDate');
      const file = `clientId,kind,beginDate,recordId\nC-2005,Primary,${beginDate},${id}`;
      expect((await imported('placements', file)).errors).toMatchObject([
        { line: 2, column: 'beginDate' },
      ]);
    }
    expect(refusal(await lucia.edit({ birthDate: day(-1) }))).toBe('birthDate');
    expect((await imported('children', `number,birthDate\nC-2005,${day(-1)}`)).errors).toHaveLength(
      1,
    );
    expect((await lucia.correct(id, { beginDate: day(-5) })).status).toBe(204);
  });

  test('the corrected day of a move is also the end of the placement before', async () => {
    const { placementId } = await mateo.summary();
    const { id } = await mateo.place(kinship, { beginDate: day(-5) });
    for (const beginDate of [day(-8), day(-2)]) {
      await mateo.correct(id, { beginDate });
      expect((await mateo.stay(placementId)).endDate).toBe(beginDate);
    }
    expect(refusal(await mateo.correct(id, { beginDate: day(-130) }))).toBe('beginDate');
  });

  test('a move with an end date is neither made nor saved as a past stay', async () => {
    expect(refusal(await mateo.place(kinship, { endDate: day(0) }))).toBe('endDate');
    expect(refusal(await mateo.place(kinship, { endDate: day(0), replaces: null }))).toBe(
      'beginDate',
    );
    expect(await mateo.list('placements')).toHaveLength(3);
  });

  test('a placement that is called off before it begins keeps its row, and its home the agreement', async () => {
    const { id } = await lucia.place(foster, { beginDate: day(5) });
    await awaitAgreement(foster, 'Lucía');
    await lucia.end(id);
    await passDays(portal, lucia.id, 6);
    expect([await lucia.opensTo(foster), (await lucia.stay(id)).state]).toEqual([
      false,
      'canceled',
    ]);
    expect((await awaitAgreement(foster, 'Lucía', 'withdrawn')).takesPaper).toBe(false);
  });
});

test('a stay that was marked as a mistake is listed for staff alone, and can be reopened', async () => {
  const { placementId } = await mateo.summary();
  await mateo.undo(placementId);
  const { items } = await field.read(`${mateo.path}/placements?mistaken=true`);
  expect(items.at(-1)).toMatchObject({ id: placementId, state: 'mistaken', reopenable: true });

  const { id } = await mateo.place(kinship);
  const ofKinship = `/children/providers/${kinship.session.providerId}/children/${mateo.id}`;
  expect(
    (await kinship.read(`${ofKinship}/placements?mistaken=true`)).items.map((one) => one.id),
  ).not.toContain(placementId);
  await mateo.undo(id);
  await field.post(`${mateo.path}/placements/${placementId}/reopening`, {
    version: items.at(-1).version,
  });
  expect(await mateo.opensTo(foster)).toBe(true);
});

test('no correction puts a begin date after its end, or leaving care before the last stay', async () => {
  const { placementId } = await mateo.summary();
  await mateo.end(placementId, { endDate: day(-5) });
  expect((await mateo.correct(placementId, { beginDate: day(-4) })).body.errors).toMatchObject([
    { field: 'beginDate' },
  ]);
  expect((await mateo.edit({ endDate: day(-6) })).body.errors).toMatchObject([
    { field: 'endDate' },
  ]);
  expect((await mateo.edit({ endDate: day(-5) })).status).toBe(200);
});
