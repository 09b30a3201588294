import { timeIn } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { day, withoutRecentLogs } from '@hearth/testing';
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
  await field(page, 'With whom').fill('Victor');
  await expect(dialog).toContainText('Victor Salas is barred from contact with Sofía.');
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

test('Bedtime asks about an appointment that nobody marked, also with no signal, and the log has it', async ({
  open,
  portal,
}) => {
  await withoutRecentLogs(portal);
  // Until 4 AM, Bedtime is about the day before.
  const tonight = day(timeIn('America/Chicago') < '04:00' ? -1 : 0);
  await portal.query(`UPDATE children.appointments SET date = $1 WHERE kind = 'Therapy'`, [
    tonight,
  ]);
  const page = await open('foster', PHONE);
  await page.goto('/bedtime');
  const asked = page.getByRole('group', { name: /Therapy, 4:00/ });
  await expect(asked).toContainText('Did Mateo go to');
  await expectSound(page);
  await page.context().setOffline(true);
  for (const name of ['No', 'Undo', 'Yes']) await button(asked, name).tap();
  await expect(asked).toContainText('Attended');
  await field(page, 'A line about Mateo').fill('Tired after it');
  await button(page, 'Submit').tap();
  await page.context().setOffline(false);
  await expect
    .poll(
      () =>
        portal.query(
          `SELECT attendance, answers ->> 'appointmentNotes' AS notes FROM children.appointments one, forms.forms
       WHERE one.kind = 'Therapy' AND answers ->> 'notes' = 'Tired after it'`,
        ),
      { timeout: 20_000 },
    )
    .toEqual([{ attendance: 'Attended', notes: expect.stringContaining('Rosa Kemp') }]);
});
