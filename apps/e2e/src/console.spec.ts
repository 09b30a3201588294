import { button, expect, field, heading, link, PHONE, test } from './fixtures';

const nav = (page, name) => page.getByRole('navigation', { name, exact: true });
const exactly = (within, name) => within.getByRole('link', { name, exact: true });

test("a worker goes from their day to a home, through its timeline and tabs, and on to a child's", async ({
  open,
}) => {
  const page = await open('field');
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Offers awaiting answers' })).toContainText(
    'Find a home for',
  );
  await link(nav(page, 'Main menu'), 'Homes').click();
  await link(page, 'Open Okafor').click();
  await expect(heading(page)).toHaveText('Okafor, Grace & Samuel');
  await expect(page.getByText('Beds taken: 2 of 3')).toBeVisible();
  await expect(timeline.getByRole('link')).toHaveCount(10);
  await button(timeline, 'Show earlier').click();
  await expect(timeline.getByRole('link')).toHaveCount(40);

  await field(page, 'Kind of entry').selectOption('Messages');
  await link(timeline, 'Dana Whitfield').first().click();
  await expect(page.getByText('Acting for Okafor, Grace & Samuel')).toBeVisible();
  await expect(link(nav(page, 'This home'), 'Messages')).toHaveAttribute('aria-current', 'true');
  await expect(link(nav(page, 'Main menu'), 'Homes')).toHaveAttribute('aria-current', 'true');

  await link(nav(page, 'This home'), 'Overview').click();
  await link(page.getByRole('region', { name: 'Who is there' }), 'Mateo Rivera').click();
  await expect(heading(page)).toHaveText('Mateo Rivera, 7');
  await field(page, 'Kind of entry').selectOption('Placements');
  await link(timeline, /Mateo Rivera was placed.*Okafor/).click();
  await expect(heading(page)).toHaveText('Placement history');
});

test("on a phone, an Admin reaches the settings and a home's tables", async ({ open }) => {
  const page = await open('admin', PHONE);
  await page.goto('/');
  await button(nav(page, 'Shortcuts'), 'More').click();
  await link(page, 'Administration').click();
  await exactly(page, 'Settings').click();
  await expect(heading(page)).toHaveText('Settings');

  await link(nav(page, 'Shortcuts'), 'Homes').click();
  await link(page, 'Set provider Okafor').click();
  await link(nav(page, 'This home'), 'Records').click();
  await field(page, 'Go to').selectOption('Addresses');
  await expect(heading(page)).toHaveText('Addresses');
  await expect(page.getByText('Acting for Okafor')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('language', 'es'));
  await field(page, 'This home').selectOption('Children');
  await page.reload();
  await button(page, 'Español').click();
  const allergy = page.getByText('Alergia a: Cacahuates');
  await expect(button(page, 'Español')).toBeHidden();
  const { y, height } = await allergy.boundingBox();
  expect(y + height, 'the allergy, in Spanish, is above the bar of a short phone').toBeLessThan(
    578,
  );
});
