import { readFile } from 'node:fs/promises';
import { publishForm, smallForm } from '@hearth/testing';
import { button, expect, field, file, heading, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

const line = (page, title) => page.getByRole('button', { name: RegExp(`^${title} `) });
const saved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();
const labelsIn = ({ sections }) =>
  sections.map(({ questions }) => questions.map(({ label }) => label.en));

test('staff build a form, reorder it by keyboard and by dragging, and publish it', async ({
  open,
  portal,
}) => {
  const page = await open('adminstaff');
  const { keyboard, mouse } = page;
  await page.goto('/forms/builder');
  await button(page, 'New form').click();
  await page.getByRole('dialog').getByLabel('Title', { exact: true }).fill('Pool <b>check</b>');
  await button(page, 'Start building').press('Enter');

  async function addQuestion(words, kind) {
    await button(page, 'Add a question').press('Enter');
    await expect(field(page, 'Question')).toBeFocused();
    await keyboard.type(words);
    await field(page, 'Kind of answer').selectOption({ label: kind });
  }
  await addQuestion('Barrier', 'One of a list');
  await field(page, 'Option 1').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Fence\tCerca\nCover\tCubierta');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await addQuestion('Gate', 'Photos');
  await field(page, 'When to show it').selectOption({ label: 'When the answer to “Barrier” is…' });
  await addQuestion('Notes', 'Long answer');

  const preview = page.getByRole('region', { name: 'Preview' });
  await button(preview, 'In Spanish').click();
  await expect(preview.getByLabel('Gate')).toBeHidden();
  await preview.getByLabel('Cerca').check();
  await preview.getByLabel('Gate').setInputFiles(file('gate.jpg', 'not sent'));
  await expect(button(preview, 'Remove gate.jpg')).toBeVisible();

  await line(page, 'Barrier').click();
  await expectSound(page);
  await button(page, 'Remove Barrier').click();
  await expect(page.getByRole('group', { name: 'Gate' })).toContainText(
    'question that was removed',
  );
  await expect(button(page, 'Undo')).toBeFocused();
  await keyboard.press('Enter');

  await button(page, 'Move: Notes').press('ArrowUp');
  await expect(page.getByText('Notes · Questions · Place 2 of 3')).toBeVisible();
  await button(page, 'Add a section').click();
  await field(page, 'Section title').fill('Last');
  await line(page, 'Last').click();
  await button(page, 'Move: Gate').hover();
  await mouse.down();
  const { x, y } = await button(page, 'Add a question (Last)').boundingBox();
  await mouse.move(x, y, { steps: 5 });
  await mouse.up();
  await expect(page.getByText('Gate · Last · Place 1 of 1')).toBeVisible();

  await expect(async () => {
    // A click in the moment after a drag is taken for its end.
    await button(page, 'Publish').click({ timeout: 1000 });
    await expect(page.getByRole('alertdialog')).toBeVisible({ timeout: 200 });
  }).toPass();
  await button(page.getByRole('alertdialog'), 'Publish').click();
  await expect(page.getByRole('tab', { name: 'Versions' })).toBeVisible();
  const id = new URL(page.url()).searchParams.get('id');
  const { published } = await (await portal.as('admin')).read(`/forms/designs/${id}`);
  expect(labelsIn(published.definition)).toEqual([['Barrier', 'Notes'], ['Gate']]);

  await page.getByRole('tab', { name: 'Settings' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download as a file').click(),
  ]);
  const json = await readFile(await download.path(), 'utf8');
  await page.goto('/forms/builder');
  await button(page, 'New form').click();
  const load = (text) =>
    field(page, 'Or load a form from a file').setInputFiles(file('form.json', text));
  await load(json.slice(0, 50));
  await expect(page.getByRole('alert')).toContainText('This file is not a form.');
  await load(json.replace('"photos"', '"video"'));
  await expect(page.getByRole('alert')).toContainText('sections.1.questions.0.kind');
  await load(json);
  await expect(heading(page)).toHaveText('Pool <b>check</b>');
});

test('two editors lose nothing, though one has no signal and reloads', async ({ open, portal }) => {
  const admin = await portal.as('admin');
  const { designId } = await publishForm(admin, smallForm());
  const [one, other] = [await open('admin'), await open('adminstaff', PHONE)];
  for (const page of [one, other]) {
    await page.goto(`/forms/builder?id=${designId}`);
    await line(page, 'Notes').click();
  }
  await other.route('**/api/forms/designs/*', (route) => route.abort());
  await field(other, 'Question').fill('Remarks');
  await field(other, 'Question in Spanish').fill('Comentarios');
  await expect(other.getByText('Your changes are kept on this device')).toBeVisible();

  await field(one, 'Question').fill('Comments');
  await field(one, 'Required').check();
  await saved(one);

  await other.unrouteAll();
  await other.reload();
  await expect(other.getByRole('radio')).toHaveCount(2);
  await expect(field(other, 'Theirs: Comments')).toBeVisible();
  await field(other, 'Yours: Remarks').check();
  await button(other, 'Continue').click();
  await saved(other);
  const { draft } = await admin.read(`/forms/designs/${designId}`);
  expect(draft.sections[0].questions).toMatchObject([
    { label: { en: 'Remarks', es: 'Comentarios' }, required: true },
  ]);
});
