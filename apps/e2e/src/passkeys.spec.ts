import { randomUUID } from 'node:crypto';
import { awaitAgreement, DEMO_PASSWORD, pdfText } from '@hearth/testing';
import { attachAuthenticator } from './authenticator';
import {
  button,
  expect,
  field,
  heading,
  link,
  logIn,
  logOut,
  PHONE,
  test,
  TODAY,
} from './fixtures';
import { expectSound } from './soundness';

test.describe('at an address with a name', () => {
  test.use({ portalOptions: { host: 'localhost' } });

  test('a family adds a passkey, logs in and signs with it, and removes it', async ({
    open,
    portal,
  }) => {
    const page = await open('foster', PHONE);
    const phone = await attachAuthenticator(page);
    const add = async () => {
      await field(page, 'Current password').fill(DEMO_PASSWORD);
      await button(page, 'Add a passkey').click();
    };
    await page.goto('/accountmanage?tab=passkeys');
    await add();
    await button(page, 'Rename').click();
    await field(page, 'Name').fill('Grace’s <b>phone</b>');
    await button(page, 'Save').click();
    await expect(page.getByRole('list', { name: 'Your passkeys' })).toContainText(
      'Grace’s <b>phone</b>',
    );
    await add();
    await expect(page.getByText('This device already has a passkey')).toBeVisible();
    await expectSound(page);

    await logOut(page);
    await field(page, 'This is my own phone').check();
    await button(page, 'Use a passkey').click();
    await expect(heading(page)).toHaveText(TODAY);
    await page.goto('/accountmanage?tab=devices');
    await expect(page.getByText('Your own phone: logged in until')).toBeVisible();

    const foster = await portal.as('foster');
    const sofia = await awaitAgreement(foster, 'Sofía');
    await page.goto('/todo');
    await link(page, 'Sign agreement PA-3003').click();
    await expect(field(page, 'With my passkey')).toBeChecked();
    await field(page, 'I consent to sign electronically').check();
    await field(page, 'I have read this agreement and I agree to it').check();
    await field(page, 'Comment').fill('Gladly');
    await field(page, 'With my password').check();
    await button(page, 'Accept and sign').click();
    await expect(page.getByText('Please fill in the password').last()).toBeVisible();
    await field(page, 'With my passkey').check();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await phone.knowsFinger(false);
    await button(page, 'Accept and sign').click();
    await expect(page.getByText('No passkey was used')).toBeVisible();
    await expect(field(page, 'Comment')).toHaveValue('Gladly');
    await expectSound(page);
    await phone.knowsFinger(true);
    await button(page, 'Accept and sign').click();
    await expect(page.getByText('Signed successfully')).toBeVisible();
    await (await portal.as('admin')).post(`${sofia.path}/acknowledgement`, { id: randomUUID() });
    expect(pdfText(await foster.read(`${sofia.path}/pdf`))).toMatch(/Confirmed this step with a/);

    await page.goto('/accountmanage?tab=passkeys');
    await button(page, 'Remove').click();
    await button(page.getByRole('alertdialog'), 'Remove').click();
    await expect(page.getByText('Passkey removed')).toBeVisible();
    await logOut(page);
    await button(page, 'Use a passkey').click();
    await expect(page.getByRole('alert')).toContainText('This passkey no longer works');

    const byNumber = await page.context().browser().newPage();
    await byNumber.goto(portal.url.replace('localhost', '127.0.0.1'));
    await button(byNumber, 'Use a passkey').click();
    await expect(byNumber.getByRole('alert')).toContainText(`work only at ${portal.url}`);
    await byNumber.close();
  });
});

test('a portal whose address is a number says why it has no passkeys', async ({ open }) => {
  const page = await open();
  await page.goto('/');
  await button(page, 'Use a passkey').click();
  await expect(page.getByRole('alert')).toContainText('its address is a number');
});

test('an own phone stays logged in after the browser has closed, and does not keep asking the time', async ({
  open,
}) => {
  const page = await open(null, PHONE);
  await page.goto('/');
  await field(page, 'This is my own phone').check();
  await logIn(page, 'foster');
  await expect(heading(page)).toHaveText(TODAY);

  const cookies = (await page.context().cookies()).filter(({ expires }) => expires > 0);
  const later = await open(null, PHONE, { storageState: { cookies, origins: [] } });
  const clocks = [];
  later.on('request', (request) => request.url().endsWith('/clock') && clocks.push(request));
  await later.goto('/accountmanage');
  await expect(heading(later)).toHaveText('My login');
  await later.waitForLoadState('networkidle');
  expect(clocks).toHaveLength(1);
});
