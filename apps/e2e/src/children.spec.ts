import { readFileSync } from 'node:fs';
import { files, pdfText } from '@hearth/testing';
import { button, expect, field, file, heading, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

const tab = (page, name) => page.getByRole('tab', { name });

test('from a placement to Previous Children', async ({ open, mail }) => {
  const worker = await open('field');
  await worker.goto('/children');
  await expect(link(worker, 'Open Mateo')).toBeVisible();
  await field(worker, 'Name, client ID or W- reference').fill('erdos');
  await expect(link(worker, 'Open Mateo')).toBeHidden();
  await link(worker, 'Open Jonah Erdős').click();
  await link(worker, 'Homes for this child').click();
  await button(worker, 'Place here Okafor').click();
  await expect(worker.getByRole('dialog')).toContainText('Would rather not care for: Fire setting');
  await button(worker, 'Place the child').click();
  await expect(worker.getByRole('alert')).toContainText('Give a reason to go on');
  await expectSound(worker);
  await field(worker, 'Why go on despite the warnings?').fill(
    'He lived here before, and the family agrees.',
  );
  await button(worker, 'Place the child').click();
  await expect(worker.getByText('Placed with Okafor')).toBeVisible();

  const family = await open('foster', PHONE);
  await family.goto('/myprofile');
  await link(family, /^Children$/).tap();
  await tab(family, 'Mateo Rivera').tap();
  await link(family, 'Placement history').tap();
  await expect(tab(family, 'Mateo Rivera')).toHaveAttribute('aria-selected', 'true');
  await expect(family.getByRole('list', { name: 'Placement history' })).toContainText(
    /Wheatland Shelter.*Kinship Home/,
  );
  await tab(family, 'Jonah Erdős').tap();
  await expect(tab(family, 'Jonah Erdős')).toHaveAttribute('aria-selected', 'true');
  await field(family, 'Part of the record').selectOption({ label: 'Medication' });
  await button(family, 'Request addition').tap();
  const form = family.getByRole('dialog');
  for (const [label, text] of Object.entries({
    Medication: 'Cetirizine',
    Dosage: '5 mg',
    Frequency: 'Each morning',
    Description: 'For hay fever.',
  }))
    await field(form, label).fill(text);
  await button(form, 'Submit').tap();

  await worker.goto(
    /http\S+/.exec((await mail.awaited('dana.whitfield@agency.example', 'R-1004')).text)[0],
  );
  await button(worker, 'Review and accept').click();
  await button(worker, 'Accept and add').click();
  await expect(worker.getByText('Marked as done')).toBeVisible();

  await button(form, 'Done').tap();
  await expect(form).toBeHidden();
  await field(family, 'Part of the record').selectOption({ label: 'Details' });
  const download = family.waitForEvent('download');
  await button(family, 'Passport').tap();
  expect(pdfText(readFileSync(await (await download).path()))).toMatch(
    /Jonah Erdős.*Prairie Health Plan.*Cetirizine 5 mg Each morning.*Fire setting/,
  );

  await link(worker, 'Go to medication').click();
  await field(worker, 'Part of the record').selectOption({ label: 'Details' });
  await link(worker, 'End placement').click();
  await field(worker, 'Reason for move').fill('Went home');
  await button(worker, 'End placement').click();
  await expect(worker.getByText('The placement has ended')).toBeVisible();

  await family.reload();
  await expect(family.getByText('This child is not placed here')).toBeVisible();
  await link(family, 'Previous children').tap();
  await link(family, 'View Jonah').tap();
  await link(family, 'Request update').tap();
  await field(family, 'Description').fill('The last day is wrong.');
  await expectSound(family);
  await button(family, 'Submit').click();
  await expect(family.getByText('Request update emailed successfully')).toBeVisible();
});

test('a tap right after choosing a child is about that child, however slow the device', async ({
  open,
}) => {
  const page = await open('foster');
  await page.goto('/currentchildren/children');
  await expect(tab(page, 'Mateo Rivera')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Sofía Rivera').evaluate(async (child) => {
    child.click();
    // The page gets no idle moment between the taps.
    await Promise.resolve();
    child.ownerDocument.querySelector('nav a[href^="/currentchildren/placementhistory"]').click();
  });
  await expect(heading(page)).toHaveText('Placement history');
  await expect(tab(page, 'Sofía Rivera')).toHaveAttribute('aria-selected', 'true');
});

test('an emergency kinship placement takes one screen, and a lost signal halfway doubles nothing', async ({
  open,
  mail,
  portal,
}) => {
  const page = await open('field', PHONE);
  await page.goto('/children/emergency');
  for (const [label, text] of Object.entries({
    "Child's name": 'Nico Baer',
    'Date of birth': '2021-05-04',
    "Caregiver's name": 'Opal Baer',
    Phone: '785 555 0166',
    'Email address': 'opal@family.example',
  }))
    await field(page, label).fill(text);
  await field(page, 'State').selectOption('KS');
  await page.route('**/placements', (route) => route.abort(), { times: 1 });
  await button(page, 'Place the child now').tap();
  await expect(page.getByRole('alert')).toContainText('could not reach the portal');
  await field(page, 'County').fill('Riley');
  await button(page, 'Place the child now').tap();
  await link(page, "The child's record").tap();
  await expect(page.getByText('Placed with Opal Baer')).toBeVisible();
  await mail.awaited('opal@family.example', 'Your invitation');
  expect(
    await portal.query(
      `SELECT county, worker_name FROM provider_records.published_homes WHERE name = 'Opal Baer'`,
    ),
  ).toEqual([{ county: 'Riley', worker_name: 'Dana Whitfield' }]);
});

test('a family uploads a document, writes to the case team and searches waiting children', async ({
  open,
  mail,
}) => {
  const page = await open('foster');
  await page.goto('/currentchildren/attachdocuments');
  await button(page, 'Upload a document').click();
  await field(page, 'Document type').selectOption('Dental');
  await field(page, 'File').setInputFiles(file('checkup.pdf', files.pdf));
  await field(page, 'Description').fill('No cavities.');
  await button(page, 'Submit').click();
  await expect(page.getByText('Record created successfully')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByRole('row', { name: 'Dental' })).toContainText(/No cavities\.\d+ KB/);

  await link(page, 'Case team').click();
  await expect(page.getByRole('row', { name: 'Rosa Kemp' })).toContainText('Email not found');
  await button(page, 'Write Peter Lund').click();
  await field(page, 'Message').fill('Can you call me on Friday?');
  await button(page, 'Send').click();
  expect((await mail.awaited('peter.lund@law.example', 'T-1001')).text).toContain(
    'Can you call me on Friday?',
  );
  await button(page, 'Done').click();

  await link(page, 'Placement search').click();
  await expect(heading(page)).toHaveText('Placement search');
  await field(page, 'County').selectOption('Cowley, KS');
  await button(page, 'Search').last().click();
  await expect(page.getByText('No result found')).toBeVisible();
  await field(page, 'Include contiguous counties').check();
  await button(page, 'Search').last().click();
  await expect(page.getByRole('table')).toContainText(/Kay, OK.*Butler, KS/);
});
