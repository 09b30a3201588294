import { button, expect, field, heading, test } from './fixtures';
import { addTexas } from './texas';

test('an Admin adds Texas, and its home in El Paso is on Mountain time', async ({ open }) => {
  const page = await open('admin');
  await page.goto('/admin/settings?tab=states');
  await addTexas(page);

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
