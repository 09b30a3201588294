import { button, expect, field, heading, link, PHONE, test } from './fixtures';

test('a family finds everything from one screen, reports an allergy, and has it on the card', async ({
  open,
}) => {
  const page = await open('foster', PHONE);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/more');
  const bar = page.getByLabel('Shortcuts');
  await expect(bar.getByRole('link')).toHaveText([
    'Today',
    'Children',
    'Forms',
    /Messages/,
    'More',
  ]);
  const places = page.getByRole('main').getByRole('listitem');
  await expect(places).toHaveText([
    /^Payments\$/,
    /^Agreements/,
    /^License and trainingLicensed/,
    /^Our home/,
    /^The agency/,
    /^Resources/,
    /^My login/,
    /^Help/,
  ]);
  const last = await places.last().boundingBox();
  expect(last.y + last.height).toBeLessThan((await bar.boundingBox()).y);

  await link(bar, 'Children').tap();
  await expect(page.getByText('Allergic to Peanuts')).toBeInViewport();
  await page.getByRole('tab', { name: 'Sofía' }).tap();
  await expect(page.getByText('No contact with Victor Salas')).toBeInViewport();
  await expect(page.getByText('No known allergies')).toBeVisible();
  await link(page, /^Allergies$/).tap();
  await button(page, 'Report an allergy').tap();
  const form = page.getByRole('dialog');
  await field(form, 'Allergic to').fill('Kiwi');
  await field(form, 'Description').fill('Her lips swelled at lunch.');
  await button(form, 'Submit').tap();
  await button(form, 'Done').tap();
  await expect(page.getByText('not yet confirmed: Kiwi')).toBeVisible();

  await page.route('**/overview', (route) => route.abort());
  await page.goto(page.url().replace('allergies', 'children'));
  await expect(heading(page)).toHaveText('Emergency card');
  await expect(page.getByText('not yet confirmed: Kiwi')).toBeVisible();
  await expect(page.getByText('00100200302')).toBeVisible();
});
