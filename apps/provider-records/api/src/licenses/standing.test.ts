import { addHome, borrowPortal } from '@hearth/testing';

let portal, field;
beforeAll(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
});
afterAll(() => portal.stop());

async function homeWith(licenses) {
  const home = await addHome(field);
  for (const [number, [status, begin, end]] of licenses.entries()) {
    const [beginDate, endDate] = [begin, end].map((days) =>
      days === null ? null : home.day(days),
    );
    await home.add('licenses', {
      type: 'Relative home',
      number: `L-${number}`,
      status,
      beginDate,
      endDate,
    });
  }
  return home;
}

test.each([
  ['none', [], null, null],
  ['suspended', [['Suspended', -100, 200]], ['L-0', 'suspended', 200], null],
  [
    'suspended beside its active row',
    [
      ['Active', -100, 200],
      ['Suspended', -5, null],
    ],
    ['L-1', 'suspended', null],
    null,
  ],
  [
    'licensed again',
    [
      ['Suspended', -100, null],
      ['Active', -5, 300],
    ],
    ['L-1', 'licensed', 300],
    null,
  ],
  [
    'reissued within its term',
    [-300, -250, -200, -5, -150, -100].map((begin) => ['Active', begin, 60]),
    ['L-3', 'licensed', 60],
    null,
  ],
  ['on its last day', [['Active', -364, 0]], ['L-0', 'licensed', 0], null],
  ['run out', [['Active', -400, -1]], ['L-0', 'ended', -1], null],
  ['expired before its date', [['Expired', -100, 200]], ['L-0', 'ended', null], null],
  [
    'renewed ahead',
    [
      ['Active', -300, 10],
      ['Active', 11, 376],
    ],
    ['L-0', 'licensed', 10],
    'L-1',
  ],
  [
    'between two',
    [
      ['Expired', -400, -3],
      ['Active', 11, 376],
    ],
    ['L-0', 'ended', -3],
    'L-1',
  ],
  ['applied for', [['Pending', null, null]], null, 'L-0'],
])(
  'a license that is %s reads so in the profile, the list and matching',
  async (_, licenses, current, coming) => {
    const home = await homeWith(licenses);
    const [number, standing, end] = current ?? [];
    const endDate = typeof end === 'number' ? home.day(end) : null;
    const licensing = {
      license: current && { number, standing, endDate },
      comingLicense: coming && { number: coming },
    };
    expect(await home.profile()).toMatchObject(licensing);
    expect((await field.read(`/provider-records/providers?search=${home.id}`)).items).toMatchObject(
      [{ ...licensing, licensedUntil: standing === 'licensed' ? endDate : null }],
    );
    expect(
      await portal.query(
        'SELECT licensed FROM provider_records.published_care WHERE provider_id = $1',
        [home.id],
      ),
    ).toEqual([{ licensed: standing === 'licensed' }]);
  },
);

test.each([
  [
    [
      ['Active', -300, 10],
      ['Active', 11, 376],
    ],
    [],
  ],
  [
    [
      ['Active', -300, 10],
      ['Pending', 11, 376],
    ],
    [10],
  ],
  [[['Expired', -100, 200]], [0]],
  [[['Closed', -300, -10]], []],
])('with %j, renewal is due in %j days', async (licenses, days) => {
  const home = await homeWith(licenses);
  // The review may have opened the renewal by now, whose list is a to-do of its own.
  const renewals = (await home.todos('licenses')).filter(({ title }) =>
    /^Renew (your )?license$/.test(title.text),
  );
  expect(renewals.map((todo) => todo.days)).toEqual(days);
});
