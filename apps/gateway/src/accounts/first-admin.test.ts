import { addPasskey, startPortal } from '@hearth/testing';

let portal, form;
beforeAll(async () => {
  portal = await startPortal({ demo: false });
  const [, token] = /\/setup\/(\S+)/.exec(portal.running.gateway.output.stdout);
  form = {
    token,
    name: 'Ida First',
    username: 'Ida',
    email: 'ida@agency.example',
    password: 'lantern-path-7',
  };
});
afterAll(() => portal.stop());

const setUp = (changes) => portal.visitor().post('/setup', { ...form, ...changes });

test('a real portal starts with no people and no homes', async () => {
  expect(
    await portal.query(
      'SELECT FROM gateway.users UNION ALL SELECT FROM provider_records.providers',
    ),
  ).toEqual([]);
  expect((await portal.visitor().read('/portal')).demo).toBe(false);
});

test('a guessed link makes nobody an Admin', async () => {
  expect((await setUp({ token: 'guess' })).status).toBe(410);
});

test.each([
  ['short1', 'Use at least 7 characters'],
  ['nodigitshere', 'Include at least one digit'],
  ['8461937520', 'Include at least one letter'],
  ['Password1', 'This password is too common. Choose one that is harder to guess'],
])('the password "%s" is refused', async (password, message) => {
  expect((await setUp({ password })).body.errors).toMatchObject([{ field: 'password', message }]);
});

test('the link works once, also when it is used twice at the same moment', async () => {
  const answers = await Promise.all([setUp(), setUp()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 410]);
  const admin = await portal.visitor().signIn('ida', form.password);
  expect(admin.session.roles).toEqual(['Admin']);
  expect(admin.session.pending).toBe('two-step');
  await addPasskey(admin, { currentPassword: form.password });
  expect((await admin.get('/demo/mailbox')).status).toBe(404);

  await portal.running.gateway.stop();
  await portal.start();
  expect(portal.running.gateway.output.stdout).not.toContain('/setup/');
});
