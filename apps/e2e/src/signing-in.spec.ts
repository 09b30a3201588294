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

test('each role lands on its work, with its own menu', async ({ open }) => {
  for (const [login, landing, links] of [
    ['editor', 'Content', ['Content']],
    ['field', 'My day', [/My day/, /Messages/, 'Homes', 'Children', 'Licensing', 'Reports']],
    ['contracts', 'My day', [/My day/, 'Homes', 'Payments']],
    ['it', 'My day', [/My day/, 'Homes', 'Content', 'Administration']],
    ['auditor', 'My homes', ['Homes', 'Children', 'Licensing', 'Reports']],
  ]) {
    const page = await open(login);
    await page.goto('/');
    await expect(heading(page)).toHaveText(landing);
    await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('link')).toHaveText([
      ...links,
      'Front page',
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

  await page.getByRole('combobox', { name: 'Search' }).fill('900103');
  await page.getByRole('option', { name: 'Brandt' }).click();
  await expect(heading(page)).toHaveText('Brandt, Heidi & Paul');
});
