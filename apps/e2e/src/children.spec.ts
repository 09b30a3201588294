import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { caseOf, day, files, pdfText } from '@hearth/testing';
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
  await button(family, 'New prescription').tap();
  const form = family.getByRole('dialog');
  for (const [label, text] of Object.entries({
    Medication: 'Cetirizine',
    Dosage: '5 mg',
    Frequency: 'Each morning',
    'Anything else for your worker': 'For the spring.',
  }))
    await field(form, label).fill(text);
  await button(form, 'Submit').tap();

  await worker.goto(
    /http\S+/.exec((await mail.awaited('dana.whitfield@agency.example', 'R-1005')).text)[0],
  );
  await button(worker, 'Review and accept').click();
  await button(worker, 'Accept and add').click();
  await expect(worker.getByText('Marked as done')).toBeVisible();

  await expect(form).toBeHidden();
  await button(family, 'Go back').tap();
  await expect(heading(family)).toHaveText('Placement history');
  await field(family, 'Part of the record').selectOption({ label: 'Overview' });
  const download = family.waitForEvent('download');
  await button(family, 'Passport').tap();
  expect(pdfText(readFileSync(await (await download).path()))).toMatch(
    /Jonah Erdős.*Prairie Health Plan.*Cetirizine 5 mg Each morning.*Fire setting/,
  );

  await link(worker, 'Go to medication').click();
  await field(worker, 'Part of the record').selectOption({ label: 'Overview' });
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
  await page.goto('/currentchildren/childstrength');
  await expect(tab(page, 'Mateo Rivera')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Sofía Rivera').evaluate(async (child) => {
    child.click();
    // The page gets no idle moment between the taps.
    await Promise.resolve();
    child.ownerDocument.querySelector('nav a[href^="/currentchildren/children"]').click();
  });
  await expect(heading(page)).toHaveText('Sofía, 4');
  await expect(tab(page, 'Sofía Rivera')).toHaveAttribute('aria-selected', 'true');
});

const fillIn = async (scope, texts) => {
  for (const [label, text] of Object.entries(texts)) await field(scope, label).first().fill(text);
};

test('an emergency places siblings in one home, and neither a refusal nor a lost signal doubles it', async ({
  open,
  mail,
  portal,
}) => {
  const homes = () =>
    portal.query(
      `SELECT county, worker_name, active FROM provider_records.published_homes WHERE name = 'Opal Baer'`,
    );
  const opal = {
    "Caregiver's name": 'Opal Baer',
    Phone: '785 555 0166',
    'Email address': 'opal@family.example',
  };
  const page = await open('field', PHONE);
  await page.goto('/children/emergency');
  await fillIn(page, {
    "Child's name": 'Nico Baer',
    'Date of birth': '2021-05-04',
    'Client ID': 'N-1',
    'Daily rate': '22.50',
    ...opal,
  });
  await button(page, 'Add sibling').tap();
  const sibling = page.getByRole('group', { name: 'Sibling 1' });
  await fillIn(sibling, {
    "Child's name": 'Pia Baer',
    'Date of birth': '2023-01-09',
    'Client ID': 'N-1',
  });
  await field(page, "Child's home state").selectOption('NE');
  await field(page, "Child's home county").selectOption('Gage');
  await field(page, 'State').selectOption('KS');
  await field(page, 'County').selectOption('Riley');
  await button(page, 'Place the child now').tap();
  await expect(sibling).toContainText('Another child already has this');
  expect(await homes()).toEqual([]);

  // A colleague takes the client ID while the home is being made.
  await fillIn(sibling, { 'Client ID': 'N-2' });
  const taken = { id: randomUUID(), number: 'N-2', name: 'Other Child', birthDate: '2019-01-01' };
  const colleague = await portal.as('admin');
  await page.route(
    '**/workers',
    (route) => colleague.post('/children/children', taken).then(() => route.continue()),
    { times: 1 },
  );
  await button(page, 'Place the child now').tap();
  await expect.poll(homes).toMatchObject([{ active: false }]);
  await expect(sibling).toContainText('Another child already has this');

  await fillIn(sibling, { 'Client ID': 'N-3' });
  await page.route('**/workers', (route) => route.abort(), { times: 1 });
  await button(page, 'Place the child now').tap();
  await expect(page.getByRole('alert')).toContainText('could not reach the portal');
  await button(page, 'Place the child now').tap();
  await expect(page.getByText('The children are placed.')).toBeVisible();
  await expectSound(page);
  await mail.awaited('opal@family.example', 'Your invitation');

  await page.reload();
  const lucia = await (
    await portal.as('field')
  ).read(`/children/children/${await portal.childId('Lucía')}`);
  await fillIn(page, { "Child's name": 'lucia rivera', 'Date of birth': lucia.birthDate, ...opal });
  await field(page, 'State').selectOption('KS');
  await button(page, 'Place the child now').tap();
  await page.getByLabel('Yes: Opal Baer').check();
  await page.getByLabel('Yes: Lucía Rivera').check();
  await expectSound(page);
  await button(page, 'Place the child now').tap();
  await expect(page.getByText('Opal Baer was already on record.')).toBeVisible();

  expect(await homes()).toEqual([{ county: 'Riley', worker_name: 'Dana Whitfield', active: true }]);
  expect(
    await portal.query(
      `SELECT name, county, rate FROM children.published_stays JOIN children.children c ON c.id = child_id
       WHERE place = 'Opal Baer' ORDER BY name`,
    ),
  ).toEqual([
    { name: 'Lucía Rivera', county: 'Sedgwick', rate: null },
    { name: 'Nico Baer', county: 'Gage', rate: 2250 },
    { name: 'Pia Baer', county: 'Gage', rate: 2250 },
  ]);
});

test('a move asks about a booked respite, and undoing the move brings both back', async ({
  open,
  portal,
}) => {
  const mateo = caseOf(await portal.as('field'), await portal.childId('Mateo'));
  await mateo.book(await portal.as('kinship'), 20, 22);
  const worker = await open('field');
  await worker.goto(`/children/place?child=${mateo.id}`);
  await button(worker, 'Place here Yoder').click();
  await field(worker, 'End date').fill(day(0));
  await expect(worker.getByRole('dialog')).toContainText('this is no move');
  await field(worker, 'End date').fill('');
  await field(worker, 'Why go on despite the warnings?').fill('Agreed');
  await button(worker, 'Place the child').click();
  await expect(worker.getByRole('alert')).toContainText('Choose one');
  await field(worker, 'Cancel it').check();
  const today = await field(worker, 'Begin date').inputValue();
  await field(worker, 'Begin date').fill(day(-20));
  await button(worker, 'Place the child').click();
  await expect(worker.getByRole('alertdialog')).toContainText(
    /Mateo Rivera.*Daily logs: \d+Doses: \d/,
  );
  await expectSound(worker);
  await button(worker, 'Go back').click();
  await expect(worker.getByText('Nothing was saved.')).toBeVisible();
  await field(worker, 'Begin date').fill(today);
  await button(worker, 'Place the child').click();
  await expect(worker.getByText('Record added successfully')).toBeVisible();
  // That home is not this worker's, so from the move on it takes a reason.
  await field(worker, 'Why do you need this record?').fill('I chose the wrong home');
  await button(worker, 'Open the record').click();
  await expect(worker.getByText('Placed with Yoder')).toBeVisible();

  const family = await open('kinship', PHONE);
  await family.goto('/currentchildren/children');
  await expect(family.getByText('Mateo, age 7')).toContainText('Canceled');

  await link(worker, 'End placement').click();
  await field(worker, 'Entered by mistake').check();
  await expect(worker.getByRole('dialog')).toContainText(
    'The placement with Okafor, Grace & Samuel goes on',
  );
  await expectSound(worker);
  await button(worker, 'End placement').click();
  await expect(worker.getByText('The placement is undone')).toBeVisible();
  await expect(worker.getByRole('main')).toContainText('Okafor, Grace & Samuel Current');
  await family.reload();
  await expect(family.getByText('Mateo, age 7')).toContainText('record opens on');
  await expectSound(family);
});

test('a family uploads a document, writes to the case team and searches waiting children', async ({
  open,
  mail,
}) => {
  const page = await open('foster');
  await page.goto('/currentchildren/attachdocuments');
  await button(page, 'Upload a document').click();
  await field(page, 'Document type').selectOption('Dental');
  await expect(field(page, 'Document type')).not.toContainText('Monthly Report');
  await field(page, 'File').setInputFiles(file('checkup.pdf', files.pdf));
  await field(page, 'Description').fill('No cavities.');
  await button(page, 'Submit').click();
  await expect(page.getByText('Record created successfully')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByRole('row', { name: 'Dental' })).toContainText(/No cavities\.\d+ KB/);

  await field(page, 'Part of the record').selectOption({ label: 'Case team' });
  await expect(page.getByRole('row', { name: 'Rosa Kemp' })).toContainText('Email not found');
  await button(page, 'Write Peter Lund').click();
  await field(page, 'Message').fill('Can you call me on Friday?');
  await button(page, 'Send').click();
  expect((await mail.awaited('peter.lund@law.example', 'T-1002')).text).toContain(
    'Can you call me on Friday?',
  );
  await button(page, 'Done').click();

  await link(page, /^Children$/).click();
  await link(page, 'Placement search').click();
  await expect(heading(page)).toHaveText('Placement search');
  await field(page, 'County').selectOption('Cowley, KS');
  await button(page, 'Search').last().click();
  await expect(page.getByText('No result found')).toBeVisible();
  await field(page, 'Include contiguous counties').check();
  await button(page, 'Search').last().click();
  await expect(page.getByRole('table')).toContainText(/Kay, OK.*Butler, KS/);
});
