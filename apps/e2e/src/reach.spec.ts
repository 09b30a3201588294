import { day } from '@hearth/testing';
import { button, DESKTOP, expect, field, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

test('a worker opens a child outside the caseload with a reason, which the supervisor reviews', async ({
  open,
  portal,
}) => {
  const page = await open('relief', PHONE);
  await page.goto(
    `/criticalunusualincident?provider=${(await portal.as('foster')).session.providerId}`,
  );
  await link(page, 'All children').click();
  await link(page, 'Open Mateo Rivera').click();
  await expect(page.getByText('The worker is Dana Whitfield.')).toBeVisible();
  await button(page, 'Open the record').click();
  await expect(page.getByRole('alert').first()).toContainText('Give a reason');
  await field(page, 'Why do you need this record?').fill('On call, and he is in the hospital');
  await expectSound(page);
  await button(page, 'Open the record').dblclick();
  await expect(page.getByText('C-2001').first()).toBeVisible();
  await button(page, 'Close it now').click();
  await expect(page.getByText('Mateo Rivera is outside your caseload')).toBeVisible();
  await expect(page.getByText('C-2001')).toHaveCount(0);

  const supervisor = await open('supervisor', DESKTOP);
  await supervisor.goto('/workqueue?tab=access');
  await link(supervisor, /Review why Noor Haddad/)
    .first()
    .click();
  await button(supervisor, 'Mark as reviewed Noor Haddad, Mateo Rivera').click();
  await expect(supervisor.getByRole('row', { name: /in the hospital/ })).toContainText(
    'Reviewed by Marisol Vega',
  );
});

test('a worker goes away, and the family sees who covers', async ({ open }) => {
  const page = await open('field', PHONE);
  await page.goto('/team');
  await button(page, 'Edit Dana Whitfield').click();
  await field(page, 'First day away').fill(day(0));
  await field(page, 'Cover').selectOption({ label: 'Priya Raman' });
  await expectSound(page);
  await button(page, 'Save').click();
  await expect(button(page, /Back at work/)).toBeVisible();

  const family = await open('foster', PHONE);
  await family.goto('/agency');
  await expect(family.getByText(/Dana Whitfield is away until/)).toBeVisible();
  await expect(link(family, 'Call Priya Raman')).toHaveAttribute('href', /5550171/);
  await button(page, /Back at work/).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Back at work' }).click();
  await expect(button(page, /Set away/)).toBeVisible();
});

test('an Admin seals a child from the record, and it leaves the open tab of a worker who is not named', async ({
  open,
  portal,
}) => {
  const record = `/currentchildren/medication?child=${await portal.childId('Mateo')}`;
  const worker = await open('field', DESKTOP);
  await worker.clock.install();
  await worker.goto(record);
  await expect(worker.getByText('Albuterol inhaler').first()).toBeVisible();

  const page = await open('admin', DESKTOP);
  await page.goto(record.replace('medication', 'children'));
  await link(page, 'Details').click();
  await link(page, 'Seal').click();
  await field(page, 'Reason').fill('In the news');
  await expectSound(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Seal' }).click();
  await link(page, 'Mateo Rivera (C-2001)').click();
  await expect(page.getByText('This case is sealed.')).toBeVisible();

  await worker.clock.fastForward(10_000);
  await expect(worker.getByText('We could not find that.')).toBeVisible();
  await expect(worker.getByText(/Albuterol|Mateo/)).toHaveCount(0);
  await worker.goto(record.replace('medication', 'children'));
  await expect(worker.getByText('We could not find that.')).toBeVisible();
});

test('an Admin invites an auditor, and picks a worker for a home from the staff', async ({
  open,
  portal,
}) => {
  const page = await open('admin', DESKTOP);
  await page.goto('/admin/staff');
  await button(page, 'Invite an auditor').click();
  await field(page, 'Name').fill('Ida Marsh');
  await field(page, 'Username').fill('ida');
  await field(page, 'Email address').fill('ida@state.example');
  await field(page, 'Provider numbers').fill('900102\n900104');
  await field(page, 'Last day').fill(day(14));
  await button(page, 'Send the invitation').click();
  await expect(page.getByText("Nguyễn, Linh; D'Angelo, Teresa")).toBeVisible();

  await page.goto(`/sfcsworker?provider=${(await portal.as('kinship')).session.providerId}`);
  await button(page, 'Assign a worker').click();
  await field(page, 'Worker').selectOption({ label: 'Noor Haddad' });
  await button(page, 'Save').click();
  await expect(page.getByRole('row')).toContainText([
    /Resource worker/,
    /Noor Haddad/,
    /Dana Whitfield.*Ended/,
  ]);
  await expectSound(page);
  await button(page, 'Call off Noor Haddad').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Call off' }).click();
  await expect(link(page, 'Call Dana Whitfield')).toBeVisible();
});
