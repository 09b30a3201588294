import { readFileSync } from 'node:fs';
import { addSmallAgency } from '@hearth/testing';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';

test('a figure opens its definition, its chart, its table and its rows', async ({
  portal,
  open,
}) => {
  await addSmallAgency(portal);
  const page = await open('admin', PHONE);
  await page.goto('/reports?month=2019-04');
  await link(page, /Open beds\s*4/).click();
  await expect(page.getByText('The capacity of the licenses in force')).toBeVisible();

  await link(page, 'March 2019: 5').click();
  await page.getByRole('tab', { name: 'Worker' }).click();
  await button(page, 'Show as a table').click();
  await link(page, 'Noor Haddad').click();
  await expect(field(page, 'Worker').locator('option:checked')).toHaveText('Noor Haddad');
  await expect(link(page, 'Beds taken: 0 of 2')).toHaveCount(2);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'CSV').click(),
  ]);
  expect(download.suggestedFilename()).toBe('open-beds-2019-03.csv');
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(3);
  await link(page, 'Beds taken: 0 of 2').first().click();
  await expect(heading(page)).toHaveText('Birch');
});

test('the figures of a service that is down read as missing', async ({ open }) => {
  const page = await open('supervisor');
  await page.route('**/api/figures?*', async (route) => {
    const { items } = await (await route.fetch()).json();
    const others = items.filter(({ figure }) => !['moves', 'children-waiting'].includes(figure));
    await route.fulfill({ json: { items: others, unavailable: ['children'] } });
  });
  await page.goto('/reports');
  await expect(link(page, /Children waiting\s*Missing/)).toBeVisible();
  await expect(page.getByText('Part of the portal is not answering')).toBeVisible();
});
