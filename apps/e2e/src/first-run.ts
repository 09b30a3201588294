import { FIRST_ADMIN, setupLinkOf } from '@hearth/testing';
import sharp from 'sharp';
import { attachAuthenticator } from './authenticator';
import { button, expect, field, file, heading, logIn } from './fixtures';
import { addTexas } from './texas';

/** For `test.use`. A browser makes passkeys only for a host that is a name. */
export const emptyPortal = { portalOptions: { demo: false, host: 'localhost' } };
export const TEXAS_AGENCY = 'Bluebonnet Family Services';
export const SAMPLE_WORDS = /SFM|Saint Francis|DCF|Kansas|Power of You|Protection Reporting/;

async function becomeFirstAdmin(page, portal) {
  const { name, email, username, password } = FIRST_ADMIN;
  await page.goto(setupLinkOf(portal));
  await field(page, 'Your name').fill(name);
  await field(page, 'Email address').fill(email);
  await logIn(page, username, 'password1');
  await expect(page.getByRole('alert')).toContainText('too common');
  await logIn(page, username, password);
  await expect(heading(page)).toHaveText('Set up two-step sign-in');
  await attachAuthenticator(page);
  await button(page, 'Use a passkey instead').click();
  await field(page, 'Current password').fill(password);
  await button(page, 'Add a passkey').click();
}

/**
 * Takes an empty portal through its guide as a Texas agency on Central time, and leaves its Admin signed
 * in. `atEachStep` gets the title of each step that has been filled in.
 */
export async function setUpTexasAgency(page, portal, atEachStep = undefined) {
  async function step(title, fillIn, onward = 'Continue') {
    await expect(heading(page)).toHaveText(title);
    await fillIn();
    await atEachStep?.(title);
    await button(page, onward).click();
  }
  await becomeFirstAdmin(page, portal);

  await step('Your agency', async () => {
    await field(page, 'Agency name').fill(TEXAS_AGENCY);
    await field(page, 'Main phone').fill('512 555 0142');
    await field(page, 'Emergency phone').fill('512 555 0143');
    await field(page, 'Time zone').selectOption('Central');
  });
  await step('Your logo and color', async () => {
    const create = { width: 120, height: 40, channels: 3, background: 'navy' };
    await field(page, 'Logo').setInputFiles(
      file('logo.png', await sharp({ create }).png().toBuffer()),
    );
    await expect(page.getByRole('img', { name: 'The present logo' })).toBeVisible();
    await field(page, 'Pick a color').fill('#1d4e89');
  });
  await step('The states that you serve', () => addTexas(page));
  await step('Your own words', async () => {
    await button(page, 'Add an entry').click();
    await field(page, 'Wording').fill('DFPS');
    await button(page, 'Save').click();
    await expect(button(page, 'Reword DFPS')).toBeVisible();
    await field(page, "Short name of the state's child-welfare agency").fill('DFPS');
  });
  await step(
    'Try the email',
    async () => {
      await button(page, 'Send a test email').click();
      await expect(page.getByText(`Look for it at ${FIRST_ADMIN.email}`)).toBeVisible();
    },
    'Finish',
  );
  await expect(heading(page)).toHaveText('The portal is ready');
}
