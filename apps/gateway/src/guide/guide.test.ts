import { addHome, FIRST_ADMIN, firstAdminOf, startPortal } from '@hearth/testing';

const SAMPLE_WORDS = /SFM|Saint Francis|DCF|Kansas|Power of You|732-4673/;
const texas = {
  state: 'TX',
  trainingHours: 20,
  instructorLedHours: 0,
  abuseHotline: '800-555-0142',
};

const wordings = async (admin, list) =>
  (await admin.read('/lookups'))[list].map(({ value }) => value);

describe('a new portal', () => {
  let portal, admin;
  beforeAll(
    async () => (admin = await firstAdminOf((portal = await startPortal({ demo: false })))),
  );
  afterAll(() => portal.stop());

  const move = (step) => admin.put('/settings/guide', { step });

  test("has no agency's name, phones, states, words or texts", async () => {
    const shown = await portal.visitor().read('/portal');
    expect(shown).toMatchObject({ agencyPhone: '', states: [], guideStep: 'agency' });
    expect(await wordings(admin, 'placingAgencies')).toEqual(['Other']);
    const seeded = await portal.query(
      `SELECT value FROM shared.lookup_entries UNION ALL SELECT text FROM agreements.template_versions
       UNION ALL SELECT concat(title, words, fields) FROM content_management.versions`,
    );
    expect(JSON.stringify([shown, seeded])).not.toMatch(SAMPLE_WORDS);
    expect(JSON.stringify(seeded)).toContain('at any hour at {{emergency phone}}');
  });

  test('says of a test mail that it is held, while there is no mail server', async () => {
    const { to, mailId } = (await admin.post('/settings/test-mail')).body;
    expect(to).toBe(FIRST_ADMIN.email);
    expect(await admin.read(`/mail?about=${mailId}`)).toEqual({ delivery: 'held' });
  });

  test('keeps the place in its guide, which ends only with a name and a state, and then for good', async () => {
    await move('words');
    expect((await admin.read('/portal')).guideStep).toBe('words');
    expect((await move(null)).body.detail).toContain('name and phones');

    const own = { name: 'Bluebonnet', phone: '512-555-0142', emergencyPhone: '512-555-0143' };
    await admin.put('/settings', { ...(await admin.read('/settings')), ...own });
    expect((await admin.post('/settings/sample-agency')).status).toBe(409);
    expect((await move(null)).body.detail).toContain('add a state');

    await admin.post('/state-rules', texas);
    await Promise.all([move(null), move(null)]);
    await move('look');
    expect(await admin.read('/portal')).toMatchObject({ agencyName: own.name, guideStep: null });
    expect(await portal.query(`SELECT FROM shared.audit WHERE section = 'guide'`)).toHaveLength(1);
  });
});

test('homes that come before the guide bring their state, if Hearth has its rules', async () => {
  const portal = await startPortal({ demo: false });
  const homeIn = (state) => `number,name,type,state\n${state}1,Ruiz,Foster Home,${state}`;
  const states = async () => (await portal.visitor().read('/portal')).states;
  try {
    expect((await portal.import('providers', homeIn('NE'), '--dry-run')).code).toBe(0);
    expect((await portal.import('providers', homeIn('KS'))).code).toBe(0);
    expect(await states()).toEqual(['KS']);
    const { stdout, stderr } = await portal.import('providers', homeIn('TX'));
    expect(stdout + stderr).toContain('a state that the agency serves');

    const admin = await firstAdminOf(portal);
    await addHome(admin, { state: 'OK' });
    await admin.put('/settings/guide', { step: 'look' });
    expect((await portal.import('providers', homeIn('NE'))).code).toBe(1);
    expect(await states()).toEqual(['KS', 'OK']);
  } finally {
    await portal.stop();
  }
});

test.each([
  ['the guide', 'look', (_, admin) => admin.post('/settings/sample-agency')],
  ['the command', null, (portal) => portal.hearth('sample-agency')],
])(
  '%s makes a new portal that of the sample agency, and keeps what was entered',
  async (_, guideStep, adopt) => {
    const portal = await startPortal({ demo: false });
    try {
      const admin = await firstAdminOf(portal);
      for (const value of ['Tribal court', 'DCF'])
        await admin.post('/lookups', { list: 'placingAgencies', value });
      await adopt(portal, admin);
      expect(await admin.read('/portal')).toMatchObject({
        ...{ agencyName: 'SFM', agencyPhone: '1-888-732-4673', states: ['KS', 'NE', 'OK'] },
        ...{ referralProgram: 'Power of You', stateAgency: 'DCF', guideStep },
      });
      expect((await wordings(admin, 'placingAgencies')).join()).toBe(
        'Saint Francis,JJA,KVC,TFI,COC,Tribal court,DCF,Other',
      );
      expect(await wordings(admin, 'formCategories')).toContain('SFM forms');
      expect((await portal.hearth('sample-agency')).stderr).toContain('Nothing was changed');
    } finally {
      await portal.stop();
    }
  },
);
