// The steps of a new agency's first month.
import { DEMO_PASSWORD } from '@hearth/testing';
import { button, expect, field, heading, link, logIn, PHONE, TODAY } from './fixtures';

const INES = { name: 'Inés Baca', email: 'ines@family.example' };

export async function addTexas(page) {
  await button(page, 'Add a state').click();
  await field(page, 'State').selectOption('Texas');
  await field(page, 'Training hours a year').fill('20');
  await field(page, 'Hours of those with an instructor').fill('0');
  await field(page, 'Abuse hotline').fill('800 555 0142');
  await button(page, 'Add the state').click();
  await expect(page.getByRole('heading', { name: 'Texas' })).toBeVisible();
}

/** Gives the home's id. */
export async function addHomeInElPaso(page) {
  await page.goto('/myhomes');
  await button(page, 'Add home').click();
  await field(page, 'Provider number').fill('915');
  await field(page, 'Provider name').fill('Baca, Inés');
  await field(page, 'Provider type').selectOption('Kinship Home');
  await field(page, 'State').selectOption('Texas');
  await field(page, 'County').selectOption('El Paso');
  await button(page, 'Save').click();
  await expect(heading(page)).toHaveText('Baca, Inés');
  const id = new URL(page.url()).searchParams.get('provider');
  const data = { ...INES, id: crypto.randomUUID(), type: 'Kinship Caregiver' };
  await expect(
    await page.request.post(`/api/provider-records/providers/${id}/household`, { data }),
  ).toBeOK();
  return id;
}

/** Gives her phone, logged in. */
export async function inviteInes(page, open, mail) {
  await page.goto('/managementcenter/provider');
  await link(page, 'Select provider Baca').click();
  await button(page, 'Create a login Inés').click();
  await button(page, 'Create user').click();
  const phone = await open(null, PHONE, { serviceWorkers: 'allow' });
  await phone.goto(await mail.linkTo(INES.email, 'Your invitation'));
  await choosePassword(phone);
  await expect(field(phone, 'Username')).toBeVisible();
  await logIn(phone, INES.email);
  await expect(heading(phone)).toHaveText(TODAY);
  return phone;
}

async function choosePassword(page) {
  for (const label of ['New password', 'Confirm password'])
    await field(page, label).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
}

export async function buildMonthlyCheck(page, dueDate) {
  await page.goto('/forms/builder');
  await button(page, 'New form').click();
  await page.getByRole('dialog').getByLabel('Title', { exact: true }).fill('Smoke alarm check');
  await button(page, 'Start building').click();
  for (const [words, kind] of [
    ['Did every alarm sound?', 'Yes or no'],
    ['What needs fixing?', 'Long answer'],
  ]) {
    await button(page, 'Add a question').click();
    await field(page, 'Question').fill(words);
    await field(page, 'Kind of answer').selectOption({ label: kind });
    await field(page, 'Required').check();
  }
  await field(page, 'When to show it').selectOption({
    label: 'When the answer to “Did every alarm sound?” is…',
  });
  await page.getByRole('checkbox', { name: 'No', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Yes', exact: true }).uncheck();
  await button(page, 'Publish').click();
  await button(page.getByRole('alertdialog'), 'Publish').click();

  await page.getByRole('tab', { name: 'Assign' }).click();
  await button(page, 'Assign to every home').click();
  await field(page, 'Every month').check();
  await field(page, 'Due date').fill(dueDate);
  await button(page.getByRole('dialog'), /^Assign$/).click();
  await expect(page.getByText('Owed now: 1. Overdue: 0.')).toBeVisible();
}
