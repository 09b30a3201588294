import { formPaths } from '@hearth/forms-contract';
import { day } from '@hearth/testing';
import { button, expect, field, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

test("a repeating visit of two children, through to the day's log and its trip", async ({
  open,
  portal,
}) => {
  const childId = await portal.childId('Sofía');
  const [{ date: lastVisit }] = await portal.query(
    `SELECT date::text FROM children.appointments WHERE outcome = 'They baked cookies.'`,
  );
  const page = await open('foster', PHONE);
  const dialog = page.getByRole('dialog');
  await page.goto(`/currentchildren/calendar?child=${childId}`);
  await button(page, 'Add an appointment or visit').tap();
  await field(page, 'Kind').selectOption('Family visit');
  await field(page, 'Date').fill(day(0));
  await field(page, 'Time').fill('10:00');
  await dialog.getByRole('checkbox', { name: 'Mateo Rivera' }).check();
  await field(page, 'With whom').fill('Uncle Beto');
  await field(page, 'Where').fill('Salina, KS');
  await dialog.getByRole('checkbox', { name: 'It repeats' }).check();
  await expectSound(page);
  await button(page, 'Add to the calendar').tap();

  await link(page, /Family visit, 10:00 AM.*Today/).tap();
  await expect(dialog).toContainText('Every week, until');
  await button(dialog, 'Attended').tap();
  await expect(button(dialog, 'Undo Attended')).toBeVisible();
  await expectSound(page);
  await link(dialog, 'Claim the mileage').tap();
  await expect(field(page, 'Purpose')).toHaveValue('Family visit, Salina, KS');
  await expect(page.getByRole('checkbox', { name: 'Mateo Rivera' })).toBeChecked();

  await page.goto(`${formPaths.newLog}?child=${childId}`);
  await expect(page.getByRole('main')).toContainText(
    'Family visit, 10:00 AM, Uncle Beto, Salina, KS',
  );
  await field(page, 'Date').fill(lastVisit);
  await expect(page.getByRole('main')).toContainText('They baked cookies.');
  await expect(page.getByRole('main')).not.toContainText('Uncle Beto');
});
