import { DEMO_PASSWORD, expectReadsOf, recordingOf, startRelease } from '@hearth/testing';
import { TOTP } from 'otpauth';

describe.each([1])('a backup of format %i', (format) => {
  const { twoStep } = recordingOf(format);
  let portal;
  beforeAll(async () => (portal = await startRelease(format)));
  afterAll(() => portal.stop());

  test('reads as it did in the release that wrote it', () => expectReadsOf(format, portal));

  test("keeps its agency's words, and has no guide", async () => {
    const admin = await portal.as('admin');
    expect(await admin.read('/portal')).toMatchObject({
      ...{ referralProgram: 'Power of You', stateAgency: 'DCF', states: ['KS', 'NE', 'OK'] },
      ...{ color: null, guideStep: null },
    });
    const { placingAgencies, formCategories } = await admin.read('/lookups');
    expect(placingAgencies.map(({ value }) => value).join()).toBe(
      'Saint Francis,JJA,KVC,TFI,COC,DCF,Other',
    );
    expect(formCategories.map(({ value }) => value)).toContain('SFM forms');
    const { items } = await admin.read('/content-management/published?category=whereweserve');
    expect(items).toMatchObject([{ title: 'Kansas, Nebraska and Oklahoma' }]);
  });

  test('has an audit trail whose every line can be put into words', async () => {
    const admin = await portal.as('admin');
    for (let page = 1, total = 1; (page - 1) * 200 < total; page++) {
      const { status, body } = await admin.get(`/audit?pageSize=200&page=${page}`);
      expect(status).toBe(200);
      total = body.total;
    }
  });

  test('keeps two-step sign-in, by the app and by a recovery code', async () => {
    const signIn = async (code) =>
      (
        await portal
          .visitor()
          .post('/session', { login: twoStep.login, password: DEMO_PASSWORD, code })
      ).status;
    expect(await signIn(undefined)).not.toBe(200);
    expect(await signIn(new TOTP({ secret: twoStep.secret }).generate())).toBe(200);
    expect(await signIn(twoStep.recoveryCode)).toBe(200);
  });

  test('is migrated to the tables that the code expects', async () => {
    expect(await portal.hearth('migrate', '--check')).toMatchObject({ code: 0 });
  });
});
