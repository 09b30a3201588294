import { DEMO_PASSWORD, startPortalWithProvider } from '@hearth/testing';
import { button, expect, field, heading, link, logIn, test as base } from './fixtures';
import { expectSound } from './soundness';

const test = base.extend({
  async portal({ portalOptions: _none }, provide) {
    const portal = await startPortalWithProvider();
    await provide(portal);
    await portal.stop();
  },
});

async function logInAtWork(page, account) {
  await button(page, 'Staff: use your work account').click();
  await field(page, 'Account').fill(account);
  await page.keyboard.press('Enter');
}

test('an Admin logs in with a work account, turns passwords off, and goes on without one', async ({
  open,
  portal,
}) => {
  const { email } = (await portal.as('admin')).session;
  Object.assign(portal.provider.accounts, { admin: { email, xms_edov: true }, guest: { email } });

  const guest = await open();
  await guest.goto('/');
  await logInAtWork(guest, 'guest');
  await expect(guest.getByRole('alert')).toContainText('no verified email address');
  await expectSound(guest);
  await link(guest, 'Back to login').click();
  await expect(heading(guest)).toHaveText('My account');

  const page = await open();
  await page.goto('/admin/settings?form=edit');
  await logInAtWork(page, 'admin');
  await field(page, 'Turn off staff passwords').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await logIn(guest, 'field', DEMO_PASSWORD);
  await expect(guest.getByRole('alert')).toContainText('Staff passwords are turned off');

  await portal.query(`UPDATE gateway.sessions SET created_at = now() - interval '11 minutes'`);
  await page.goto('/accountmanage?tab=email');
  await expect(button(page, 'Log in again')).toBeVisible();
  await expectSound(page);
  await button(page, 'Log in again').click();
  await logInAtWork(page, 'admin');
  await field(page, 'New email address').fill('new@agency.example');
  await expect(field(page, 'Current password')).toBeHidden();
  await button(page, 'Change email address').click();
  await expect(page.getByText('We sent a link to new@agency.example')).toBeVisible();
});
