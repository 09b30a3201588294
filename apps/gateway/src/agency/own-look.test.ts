import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { borrowPortal, pdfText } from '@hearth/testing';

let portal, admin, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, foster] = await Promise.all(['admin', 'foster'].map(portal.as));
});
afterAll(() => portal.stop());

const setColor = (color) => admin.put('/settings/color', { color });
const changeSettings = async (changes) =>
  admin.put('/settings', { ...(await admin.read('/settings')), ...changes });

test.each([
  ['#1d4e89', '#1D4E89'],
  [' 1D4E89 ', '#1D4E89'],
  ['#04a', '#0044AA'],
  [null, null],
])('the color "%s" is kept as %s, also when the other settings are saved', async (typed, color) => {
  await setColor(typed);
  await changeSettings({});
  expect((await admin.read('/portal')).color).toBe(color);
});

test.each(['navy', '#12345', '#123456"><b>'])('"%s" is no color', async (typed) => {
  expect((await setColor(typed)).body.errors).toMatchObject([
    { field: 'color', message: 'Enter a color like #1D4E89' },
  ]);
});

test("a mail has the agency's color, and its words stay text", async () => {
  await setColor('#1D4E89');
  await changeSettings({ name: 'Hope <b>& Home' });
  const { to } = (await admin.post('/settings/test-mail')).body;
  const { html, text } = await portal.mail.awaited(to, 'A test from the Hope <b>& Home portal');
  expect(html).toContain('background:#1D4E89">Hope &#60;b&#62;&#38; Home');
  expect(html).toContain(`<a href="${portal.url}/"`);
  expect(text).toContain('To talk to someone at Hope <b>& Home');
});

test("a PDF has the agency's color, and a referral the name of its program", async () => {
  await setColor('#000080');
  const words = await admin.read('/settings/words');
  await admin.put('/settings/words', { ...words, referralProgram: 'Bring a Friend' });
  const family = {
    firstName: 'Ana',
    lastName: 'Ruiz',
    phone: '512-555-0142',
    email: 'ana@family.example',
  };
  const { reference } = (
    await foster.post(`/forms/providers/${foster.session.providerId}/referrals`, {
      id: randomUUID(),
      ...family,
    })
  ).body;
  const [{ to }] = await portal.query('SELECT inbox AS to FROM shared.agency_settings');
  const { attachments } = await portal.mail.awaited(to, `${reference}: Bring a Friend`);
  const [{ content: input }] = attachments;
  expect(pdfText(input)).toContain(`Bring a Friend ${reference}`);
  const drawing = execFileSync('pdftocairo', ['-svg', '-', '-'], { input, encoding: 'utf8' });
  expect(drawing).toMatch(/rgb\(0%, ?0%, ?50\.\d+%\)/);
});
