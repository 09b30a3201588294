import { files } from '@hearth/testing';
import { button, expect, field, file, heading, link, PHONE, test } from './fixtures';

test('staff create a home, then add, edit and end its rows', async ({ open }) => {
  const page = await open('field');
  await page.goto('/myhomes');
  await button(page, 'Add home').click();
  await field(page, 'Provider number').fill('000900');
  await field(page, 'Provider name').fill('Lind, Astrid');
  await field(page, 'Provider type').selectOption('Kinship Home');
  await field(page, 'State').selectOption('NE');
  await button(page, 'Save').click();
  await expect(heading(page)).toHaveText('Lind, Astrid');
  await expect(link(page, 'Call Dana Whitfield')).toBeVisible();

  await link(page, 'Household').click();
  await page.getByRole('tab', { name: 'Pets' }).click();
  await button(page, 'Add pet').click();
  await field(page, 'Pet').fill('Pony');
  await field(page, 'Quantity').fill('1');
  await button(page, 'Save').click();
  await expect(page.getByText('Record added successfully')).toBeVisible();
  await button(page, /Edit.*Pony/).click();
  await field(page, 'Quantity').fill('2');
  await field(page, 'End date').pressSequentially('03');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Enter a real date');
  await field(page, 'End date').fill('2199-01-01');
  await button(page, 'Save').click();
  await button(page, /End.*Pony/).click();
  await expect(field(page, 'End date')).toHaveValue('2199-01-01');
  await field(page, 'End date').fill('2026-01-01');
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'Pony' })).toContainText('Pony Ended2');
});

test('a training addition becomes a row with its certificate once staff accept it', async ({
  open,
}) => {
  const family = await open('foster', PHONE);
  await family.goto('/training');
  await button(family, 'Request addition').click();
  await field(family, 'Title of training').fill('Water safety');

  await field(family, 'Training date').fill(
    new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10),
  );
  await field(family, 'Units (hours)').fill('2');
  await expect(field(family, 'License number')).toHaveValue('0090101-003');
  await field(family, 'Description').fill('At the pool on Saturday.');
  await field(family, 'Certificate').setInputFiles(file('certificate.heic', files.heic));
  await button(family, 'Submit').click();
  await expect(family.getByText('Request addition emailed successfully')).toBeVisible();

  const worker = await open('field');
  await worker.goto('/workqueue');
  await link(worker, /Open.*R-1005/).click();
  await button(worker, 'Review and accept').click();
  await field(worker, 'Units (hours)').fill('2.5');
  await button(worker, 'Accept and add').click();
  await expect(worker.getByText('Marked as done')).toBeVisible();

  await family.goto('/training');
  await expect(family.getByText('7.5 of 8 hours')).toBeVisible();
  await button(family, /Certificate.*Water safety/).click();
  await expect(family.getByRole('img', { name: 'certificate.jpg' })).toHaveJSProperty(
    'naturalWidth',
    64,
  );
});

test('a request shows a late reply before it closes, and its file is filed by one click', async ({
  open,
  portal,
}) => {
  const foster = await portal.as('foster');
  const fileIds = [
    (await foster.upload(`${foster.home}/files`, 'Insurance.pdf', files.pdf)).body.id,
  ];
  const id = crypto.randomUUID();
  await foster.post(`${foster.home}/requests`, {
    id,
    kind: 'addition',
    section: 'documents',
    description: 'Our new policy',
    fileIds,
  });
  const page = await open('field');
  await page.goto(`/myrequests?id=${id}&provider=${foster.session.providerId}`);
  await button(page, /File under Documents/).dblclick();
  await expect(link(page, 'Change its type')).toBeVisible();
  const { items } = await foster.read(`${foster.home}/documents`);
  expect(items.filter(({ fileName }) => fileName === 'Insurance.pdf')).toHaveLength(1);

  await foster.post(`${foster.home}/requests/${id}/replies`, {
    id: crypto.randomUUID(),
    text: 'Page 2 is missing',
  });
  await button(page, 'Mark as done').click();
  await expect(page.locator(':focus')).toContainText('Grace Okafor wrote: “Page 2 is missing”');
  await button(page, 'Mark as done').click();
  await expect(page.getByText('Marked as done')).toBeVisible();
});

test('a family reads a document in the viewer and downloads it', async ({ open }) => {
  const page = await open('foster');
  await page.goto('/AttachDocuments');
  await button(page, /View or download.*License/).click();
  await expect(page.getByText('Provider number 900101')).toBeAttached();
  const download = page.waitForEvent('download');
  await link(page, 'Download').click();
  expect((await download).suggestedFilename()).toBe('License.pdf');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('staff tick a level of care, and the family can only read it', async ({ open, portal }) => {
  const { providerId } = (await portal.as('foster')).session;
  const worker = await open('field');
  await worker.goto(`/levelofcare?provider=${providerId}`);
  await field(worker, 'Emergency').click();
  await expect(worker.getByText('Changes saved')).toBeVisible();

  const family = await open('foster');
  await family.goto('/levelofcare');
  await field(family, 'Emergency').click();
  await expect(field(family, 'Emergency')).toBeChecked();
  await expect(field(family, 'Emergency')).toHaveAccessibleDescription('Not willing or able');
  await expect(link(family, 'Level of care definition')).toHaveAttribute('target', '_blank');
});

test("a child's row has a request button for staff and none for the family", async ({
  open,
  portal,
}) => {
  const path = `/myhousehold?tab=children&provider=${(await portal.as('foster')).session.providerId}`;
  for (const [login, buttons] of [
    ['foster', 0],
    ['field', 1],
  ]) {
    const page = await open(login);
    await page.goto(path);
    const row = page.getByRole('row', { name: 'Ada Okafor' });
    await expect(row).toContainText('11');
    await expect(button(row, 'Request update')).toHaveCount(buttons);
  }
});

test("an Admin's queue starts on all homes, so that one without a worker is not overlooked", async ({
  open,
}) => {
  const page = await open('admin');
  await page.goto('/');
  await expect(button(page, 'All homes')).toHaveAttribute('aria-pressed', 'true');
  await expect(link(page, /Open.*from Linh/)).toBeVisible();
  await expect(page.getByText('First steps')).toBeHidden();
  await button(page, 'My homes').click();
  await expect(link(page, /Open.*from Linh/)).toBeHidden();
});

test("a list of requests shows each one's first words, and the rest on asking", async ({
  open,
  portal,
}) => {
  const foster = await portal.as('foster');
  const description = 'Our dog has had puppies, and we are keeping two.';
  await foster.post(`/provider-records/providers/${foster.session.providerId}/requests`, {
    id: crypto.randomUUID(),
    kind: 'addition',
    section: 'addresses',
    description,
  });
  const page = await open('foster', PHONE);
  await page.goto('/address');
  await expect(page.getByText('Our dog has had…')).toBeVisible();
  await button(page, 'Expand descriptions').tap();
  await expect(page.getByText(description)).toBeVisible();
});

test("a phone's bottom bar marks its tab on the pages under it too", async ({ open }) => {
  const page = await open('foster', PHONE);
  const marked = page.getByLabel('Shortcuts').locator('[aria-current=true]');
  for (const [path, tab] of [
    ['/currentchildren/medication', 'Children'],
    ['/lodes', 'Forms'],
    ['/address', 'More'],
  ]) {
    await page.goto(path);
    await expect(marked).toHaveText(tab);
  }
});
