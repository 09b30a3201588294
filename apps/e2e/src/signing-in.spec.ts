import { attachAuthenticator } from './authenticator';
import { button, expect, field, heading, link, logIn, test } from './fixtures';
import { heldIn } from './own-phone';

test('a wrong password is said plainly, and logging out leaves nothing behind', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/secure/myworker');
  await logIn(page, 'foster', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Invalid credentials');
  await field(page, 'Show password').check();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await logIn(page, 'foster');
  await field(page, 'Message').fill('Not sent');

  await button(page, 'Log out').click();
  await expect(link(page.getByRole('alertdialog'), 'Contact my worker')).toBeVisible();
  await button(page, 'Discard and log out').click();
  await expect(heading(page)).toHaveText('My account');
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
  expect(await heldIn(page, 'outbox')).toEqual([]);
  await page.goto('/myprofile');
  await expect(heading(page)).toHaveText('My account');
});

test('each role has its own menu', async ({ open }) => {
  const browsing = [/Work queue/, 'My homes', 'Set provider'];
  for (const [login, links] of Object.entries({
    editor: ['Work queue'],
    field: [
      /Work queue/,
      /Messages/,
      'My homes',
      'Set provider',
      'All children',
      'Placement offers',
      'Team and cover',
      'Leads',
      'Broadcasts',
      'Management center',
    ],
    contracts: [...browsing, 'Pay mileage'],
    it: [...browsing, 'Management center', 'Import and export'],
    auditor: ['My homes', 'Set provider', 'All children'],
  })) {
    const page = await open(login);
    await page.goto('/workqueue');
    await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('link')).toHaveText([
      ...links,
      'My login',
    ]);
  }
});

test('staff without a home choose one and go on to their page, or find one from the header', async ({
  open,
}) => {
  const page = await open('contracts');
  await page.goto('/address');
  await expect(link(page, 'Set provider Okafor')).toBeVisible();
  await field(page, 'Provider type').selectOption('Kinship Home');
  await expect(link(page, 'Set provider Okafor')).toBeHidden();
  await link(page, 'Set provider Nguyễn').click();
  await expect(page.getByText('1530 Sunflower Ct')).toBeVisible();
  await expect(button(page, /Request|Edit|Add address/)).toHaveCount(0);

  await field(page, 'Set provider: name or number').fill('900103');
  await page.getByRole('option', { name: 'Brandt' }).click();
  await expect(heading(page)).toHaveText('Brandt, Heidi & Paul');
});

test.describe('a real portal', () => {
  test.use({ portalOptions: { demo: false, host: 'localhost' } });

  test('gets its first Admin from the link that it prints, and asks for a second step', async ({
    open,
    portal,
  }) => {
    const page = await open();
    await page.goto(/\S+\/setup\/\S+/.exec(portal.running.gateway.output.stdout)[0]);
    await field(page, 'Your name').fill('Ida First');
    await field(page, 'Email address').fill('ida@agency.example');
    await logIn(page, 'ida', 'password1');
    await expect(page.getByRole('alert')).toContainText('too common');
    await logIn(page, 'ida', 'lantern-path-7');
    await expect(heading(page)).toHaveText('Set up two-step sign-in');
    await attachAuthenticator(page);
    await button(page, 'Use a passkey instead').click();
    await field(page, 'Current password').fill('lantern-path-7');
    await button(page, 'Add a passkey').click();
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
    await expect(page.getByText('Demo')).toBeHidden();
    await link(page, 'Import the homes').click();
    await expect(heading(page)).toHaveText('Import and export');
  });
});
