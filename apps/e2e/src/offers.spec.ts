import { day } from '@hearth/testing';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

const row = (page, name) =>
  page.getByRole('list', { name: 'Homes' }).getByRole('listitem').filter({ hasText: name });
const tick = (page, name) => page.getByRole('checkbox', { name }).check();

test('an offer to three homes, through to the placement and its agreement', async ({
  open,
  mail,
  portal,
}) => {
  const worker = await open('field');
  await worker.goto(`/children/place?child=${await portal.childId('Jonah')}`);
  await tick(worker, 'Okafor');
  await tick(worker, 'Nguyễn');
  await field(worker, 'Find a home by name or number, in any state').fill('Brandt');
  await expect(worker.getByText('Not available until')).toBeVisible();
  await tick(worker, 'Brandt');
  await button(worker, 'Write an offer').click();
  await expect(field(worker, 'Needs')).toHaveValue('Fire setting');
  await field(worker, 'Strengths').fill('Jonah builds radios');
  await field(worker, 'Daily rate').fill('38');
  await button(worker, 'Send to 3 homes').click();
  await expect(worker.getByRole('dialog')).toContainText('Take out "Jonah"');
  await expectSound(worker);
  await field(worker, 'Strengths').fill('Builds radios');
  await button(worker, 'Send to 3 homes').click();
  await expect(row(worker, 'Nguyễn')).toContainText('Not opened yet');
  await expect(row(worker, 'Brandt')).toContainText('No login: call them');
  const id = new URL(worker.url()).searchParams.get('id');

  const family = await open('kinship', PHONE);
  await mail.awaited('linh.nguyen@family.example', 'Can you take a child?');
  await family.goto('/myprofile');
  await family.locator(`main a[href*="${id}"]`).tap();
  await expect(family.getByRole('main')).toContainText(/Boy, 12.*Builds radios.*\$38.00 a day/);
  await expect(family.getByRole('main')).not.toContainText('Jonah');
  await expectSound(family);
  await button(family, 'Yes, we can').tap();
  await expect(family.getByText('You said yes.')).toBeVisible();

  const other = await open('foster', PHONE);
  await other.goto(`/offers?id=${id}`);
  await button(other, 'Call me').dblclick();
  await expect(row(worker, 'Okafor')).toContainText('Call me');
  await button(other, 'Change our answer').dblclick();
  await button(other, 'Not this time').tap();
  await button(other, 'Not the right fit for our home').tap();
  await expect(
    other.getByRole('list', { name: "Your home's answers" }).getByRole('listitem'),
  ).toHaveCount(2);

  await button(worker, 'Log a call Brandt').click();
  await field(worker, 'No answer').check();
  await field(worker, 'Notes').fill('Left a message');
  await button(worker, 'Log the call').click();
  await expect(row(worker, 'Brandt')).toContainText('Left a message');
  await expect(row(worker, 'Okafor')).toContainText('No: Not the right fit for our home');
  await expectSound(worker);
  await button(worker, 'Confirm Nguyễn').click();
  await button(worker, 'Confirm this home').click();
  await expect(worker.getByText('Confirmed with Nguyễn, Linh.')).toBeVisible();

  await expect(other.getByRole('main')).toContainText('Another home was found');
  await link(family, 'See the children').tap();
  await expect(family.getByRole('tab', { name: 'Jonah Erdős' })).toBeVisible();
  await family.goto(
    /http\S+/.exec((await mail.awaited('linh.nguyen@family.example', 'agreement')).text)[0],
  );
  await expect(family.getByRole('main')).toContainText(/Jonah Erdős.*\$38\.00/);
});

test('a respite, from one family saying that it is available to both having the number', async ({
  open,
}) => {
  const host = await open('kinship', PHONE);
  await host.goto('/availability');
  await field(host, 'Respite only').check();
  await button(host, 'Save').tap();
  await expect(host.getByText('Open to respite only')).toBeVisible();

  const family = await open('foster', PHONE);
  await family.goto('/currentchildren/children');
  await link(family, 'Ask for respite').tap();
  await tick(family, 'Mateo');
  await tick(family, 'Sofía');
  const times = {
    'Drop-off day': day(10),
    'Drop-off time': '17:30',
    'Pickup day': day(12),
    'Pickup time': '16:00',
  };
  for (const [label, text] of Object.entries(times)) await field(family, label).fill(text);
  await expectSound(family);
  await button(family, 'Send the request').tap();
  await expect(heading(family)).toHaveText('Respite request');
  const id = new URL(family.url()).searchParams.get('id');

  const worker = await open('field');
  await worker.goto('/workqueue?tab=offers');
  await worker.locator(`main a[href*="${id}"]`).click();
  await link(worker, 'Find a home').click();
  await expect(field(worker, 'Together with Sofía Rivera')).toBeChecked();
  await expect(worker.getByRole('row', { name: 'Nguyễn' })).toContainText(
    'The family says it is available',
  );
  await tick(worker, 'Nguyễn');
  await button(worker, 'Write an offer').click();
  await button(worker, 'Send to 1 home').click();
  await expect(heading(worker)).toHaveText('Respite for Mateo Rivera, Sofía Rivera');

  await host.goto('/offers');
  await link(host, 'Can you give respite to 2 children?').tap();
  await button(host, 'Yes, we can').tap();
  await button(worker, 'Confirm Nguyễn').click();
  await expect(worker.getByRole('dialog')).toContainText('Full: its license allows 2');
  await field(worker, 'Why go on despite the warnings?').fill('Two nights, with an exception');
  await button(worker, 'Confirm this home').click();

  await link(host, 'See the stay').tap();
  await expect(host.getByRole('region', { name: 'Mateo stays with you' })).toContainText(
    /Okafor.*\(316\) 555-0111.*5:30 PM/,
  );
  await expectSound(host);
  await expect(family.getByRole('region', { name: 'Booked for' })).toContainText(
    /Nguyễn, Linh.*\(785\) 555-0122/,
  );
  await expectSound(family);
});
