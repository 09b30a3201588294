import { button, expect, field, heading, test } from './fixtures';

test('an Admin adds Texas, and its home in El Paso is on Mountain time', async ({ open }) => {
  const page = await open('admin');
  await page.goto('/admin/settings?tab=states');
  await button(page, 'Add a state').click();
  await field(page, 'State').selectOption('Texas');
  await field(page, 'Training hours a year').fill('20');
  await field(page, 'Hours of those with an instructor').fill('0');
  await field(page, 'Abuse hotline').fill('800 555 0142');
  await button(page, 'Add the state').click();
  await expect(page.getByRole('heading', { name: 'Texas' })).toBeVisible();

  await page.goto('/myhomes');
  await button(page, 'Add home').click();
  await field(page, 'Provider number').fill('000915');
  await field(page, 'Provider name').fill('Baca, Inés');
  await field(page, 'Provider type').selectOption('Kinship Home');
  await expect(field(page, 'State').locator('option')).toHaveText([
    'Choose one',
    'Kansas',
    'Nebraska',
    'Oklahoma',
    'Texas',
  ]);
  await field(page, 'State').selectOption('Texas');
  await field(page, 'County').selectOption('El Paso');
  await button(page, 'Save').click();
  await expect(heading(page)).toHaveText('Baca, Inés');
  await page.goto(`/ourhome${new URL(page.url()).search}`);
  await expect(page.getByText('Mountain')).toBeVisible();

  await page.goto('/admin/settings?tab=states');
  await button(page, /Stop serving.*Texas/).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop serving' }).click();
  await expect(page.getByText('Texas still has open homes: 1')).toBeVisible();
});
