import { readFileSync } from 'node:fs';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';

test('a figure opens its definition, its chart, its table and its rows', async ({ open }) => {
  const page = await open('admin', PHONE);
  await page.goto('/reports');
  await link(page, /^Open beds\s*5$/).click();
  await expect(page.getByText('The capacity of the licenses in force')).toBeVisible();
  await expect(link(page, /^\w+ \d{4}: \d+$/)).toHaveCount(12);

  await page.getByRole('tab', { name: 'Worker' }).click();
  await button(page, 'Show as a table').click();
  await link(page, 'Priya Raman').click();
  await expect(field(page, 'Worker').locator('option:checked')).toHaveText('Priya Raman');
  await expect(link(page, 'Beds taken')).toHaveText(['Beds taken: 0 of 2']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'CSV').click(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(2);
  await link(page, 'Beds taken').click();
  await expect(heading(page)).toHaveText("D'Angelo, Teresa");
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
