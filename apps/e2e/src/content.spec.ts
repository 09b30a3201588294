import { CONTENT, files, publish } from '@hearth/testing';
import { button, expect, field, file, heading, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

const tab = (page, name) => page.getByRole('tab', { name });
const richText = (page, name) => page.getByRole('textbox', { name });

test('from writing a course to the credit on the training record', async ({ open }) => {
  const editor = await open('editor');
  await editor.goto('/contentmanage/managetranining');
  await link(editor, 'Add course').click();
  await field(editor, 'Title').fill('Crib safety');
  await field(editor, 'Credit hours').fill('1.5');
  await tab(editor, 'Modules').click();
  for (const title of ['On the back', 'An empty crib']) {
    await button(editor, 'Add module').click();
    await field(editor, 'Title').last().fill(title);
  }
  await richText(editor, /^Text$/)
    .first()
    .fill('On the back, every time.');
  await tab(editor, 'Questions').click();
  await button(editor, 'Add question').click();
  await field(editor, 'Question').fill('What goes in the crib?');
  for (const answer of ['Only the baby', 'A pillow']) {
    await button(editor, 'Add answer').click();
    await field(editor, 'Answer').last().fill(answer);
  }
  await button(editor, /^Publish$/).click();
  // What is missing on another tab brings that tab back.
  await richText(editor, /^Text$/)
    .last()
    .fill('An empty crib, every time.');
  await button(editor, /^Publish$/).click();
  await expect(editor.getByText('Tick exactly one right answer').last()).toBeVisible();
  await tab(editor, 'Answers').click();
  await field(editor, 'This is the right answer').first().check();
  await button(editor, 'Save draft').click();
  await expect(heading(editor)).toHaveText('Crib safety');
  await tab(editor, 'View').click();
  await expect(editor.getByText('An empty crib, every time.')).toBeVisible();
  await button(editor, 'Try the quiz').click();
  await field(editor, 'Only the baby').check();
  await button(editor, 'Check').click();
  await expect(editor.getByText('1 of 1 right. A family would pass.')).toBeVisible();
  await button(editor.getByRole('dialog'), 'Close').click();
  await button(editor, /^Publish$/).click();
  await expect(editor.getByRole('row', { name: 'Crib safety' })).toContainText('Active');

  const family = await open('foster', PHONE);
  await family.goto('/training');
  await link(family, 'Online courses').tap();
  await field(family, 'Person taking the test').selectOption('Samuel Okafor');
  await link(family, 'Start Crib safety').tap();
  const noted = family.waitForResponse((answer) =>
    answer.request().postData()?.includes('"step":2'),
  );
  await link(family, 'Next').tap();
  await noted;
  await family.goto('/onlinetraining');
  await field(family, 'Person taking the test').selectOption('Samuel Okafor');
  await link(family, 'Continue Crib safety').tap();
  await expect(family.getByText('An empty crib, every time.')).toBeVisible();
  await link(family, 'Take the quiz').tap();
  await field(family, 'A pillow').check();
  await button(family, 'Send the answers').tap();
  await link(family, 'Take the quiz again').tap();
  // Wrong again, and the answer to it is lost.
  await field(family, 'A pillow').check();
  await family.route('**/attempts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(family, 'Send the answers').tap();
  await expect(family.getByText('We could not reach the portal')).toBeVisible();
  await field(family, 'Only the baby').check();
  await expectSound(family);
  await button(family, 'Send the answers').click();
  await expect(family.getByText('Samuel Okafor passed, and earns 1.5 credit hours')).toBeVisible();
  await expectSound(family);
  await family.setViewportSize({ width: 1280, height: 760 });
  await link(family, 'See the training record').click();
  await expect(async () => {
    await family.reload();
    await expect(family.getByRole('row', { name: 'Crib safety' })).toContainText('1.5', {
      timeout: 3000,
    });
  }).toPass({ timeout: 60_000 });
});

test('a slide is published, moved by keyboard, and turns only for those who want motion', async ({
  open,
}) => {
  const editor = await open('editor');
  await editor.goto('/contentmanage/managecorousel?id=new');
  await field(editor, 'Title').fill('Red and blue');
  await field(editor, 'Picture').setInputFiles(file('photo.heic', files.heic));
  await expect(button(editor, 'Remove photo.jpg')).toBeVisible();
  await field(editor, 'What the picture shows').fill('Two colors');
  await button(editor, /^Publish$/).click();
  await tab(editor, 'Sort').click();
  const order = editor.getByRole('list', { name: 'Order' }).getByRole('listitem');
  for (const place of [3, 2, 1, 0]) {
    const saved = editor.waitForResponse((answer) => answer.request().method() === 'PUT');
    await button(editor, 'Move up: Red and blue').press('Enter');
    await saved;
    await expect(order.nth(place)).toHaveText('Red and blue');
  }

  const still = await open(null, PHONE, { reducedMotion: 'reduce' });
  await still.goto('/index');
  await expect(still.getByRole('img', { name: 'Two colors' })).toBeVisible();
  const moving = await open(null, PHONE, { reducedMotion: 'no-preference' });
  await moving.goto('/index');
  await expect(moving.getByText('2 of 5')).toBeVisible();
  await button(moving, 'Pause').tap();
  await expect(button(moving, 'Play')).toBeVisible();
  await expect(still.getByText('1 of 5')).toBeVisible();
});

test('the later of two editors is told, and keeps their text', async ({ open, portal }) => {
  const other = await portal.as('admin');
  const update = { title: 'Snow days', date: '2030-01-05', text: '<p>We close.</p>' };
  const { id, path } = await publish(other, 'updates', update);
  const editor = await open('editor');
  await editor.goto(`/contentmanage/informationupdate?id=${id}`);
  await richText(editor, 'Information brief').fill('We stay open.');
  await other.put(path, { ...update, title: 'Ice days', version: 1, publish: true });
  await button(editor, /^Publish$/).click();
  await expect(editor.getByRole('alertdialog')).toContainText('Ice days');
  await button(editor, 'Continue').click();
  await expect(richText(editor, 'Information brief')).toHaveText('We stay open.');
  await button(editor, /^Publish$/).click();
  await expect(heading(editor)).toHaveText('Information updates');
  expect(await other.read(`${CONTENT}/published/${id}`)).toMatchObject({
    title: 'Ice days',
    text: '<p>We stay open.</p>',
  });
});

test('a screen leads to its own section of the help', async ({ open }) => {
  const family = await open('kinship', PHONE);
  await family.goto('/forms/milagereimbursment');
  await link(family, 'Help with this page').tap();
  await expect(family.getByRole('heading', { name: 'Getting paid for mileage' })).toBeInViewport();
});

test('an announcement is told all that it lacks at once, and then shows to families', async ({
  open,
}) => {
  const editor = await open('editor');
  await editor.goto('/contentmanage/manageannouncements');
  await link(editor, 'Add announcement').click();
  await button(editor, 'Publish').click();
  for (const lack of [
    'announcement title',
    'announcement type',
    'picture',
    'begin date',
    'end date',
  ])
    await expect(editor.getByText(RegExp(`^Please (fill in|select) ${lack}$`))).toBeVisible();
  await expect(field(editor, 'Title')).toBeFocused();

  await field(editor, 'Title').fill('Coats to give away');
  await field(editor, 'Type').selectOption({ index: 1 });
  await field(editor, 'Picture').setInputFiles(file('coats.heic', files.heic));
  await expect(button(editor, 'Remove coats')).toBeVisible();
  await field(editor, 'What the picture shows').fill('A rack of coats');
  await field(editor, 'Begin date').fill('2020-01-01');
  await field(editor, 'End date').fill('2199-01-01');
  await button(editor, 'Publish').click();
  await expect(editor.getByText('Record created successfully. Published')).toBeVisible();

  const family = await open('foster', PHONE);
  await family.goto('/contentmanage/announcementlist');
  await expect(family.getByRole('img', { name: 'A rack of coats' })).toBeVisible();
});

test('a pasted table keeps its cells, and the changed English asks about its Spanish', async ({
  open,
  portal,
}) => {
  const rates = {
    title: 'Rates',
    date: '2030-01-05',
    text: '<p>Daily</p>',
    textInSpanish: '<p>Por día</p>',
  };
  const { id } = await publish(await portal.as('admin'), 'updates', rates);
  const editor = await open('editor');
  await editor.goto(`/contentmanage/informationupdate?id=${id}`);
  await richText(editor, 'Information brief').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/html',
      '<table><tr><td>Level</td><td>Rate</td></tr><tr><td></td><td>$24</td></tr></table>',
    );
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await button(editor, /^Publish$/).click();
  await expect(editor.getByRole('dialog', { name: 'Is the Spanish still right?' })).toContainText(
    'Por día',
  );
  await expectSound(editor);
  await button(editor, 'The Spanish is still right').click();
  await expect(link(editor, 'Edit Rates')).toBeVisible();
  await expect(editor.getByText('Spanish to check')).toBeHidden();

  const family = await open('foster', PHONE);
  await family.goto(`/resources/item?id=${id}`);
  await expect(family.getByRole('cell')).toHaveText(['Level', 'Rate', '', '$24']);
  await expectSound(family);
});

test("a visitor's state holds from page to page, until it is changed", async ({ open, portal }) => {
  const update = { title: 'For Nebraska', date: '2030-01-05', text: '<p>News</p>', isPublic: true };
  await publish(await portal.as('editor'), 'updates', { ...update, states: ['NE'] });
  const page = await open(null, PHONE);
  await page.goto('/index');
  await field(page, 'Your state').selectOption('KS');
  await link(page, 'Newsroom').tap();
  await expect(heading(page)).toHaveText('Newsroom');
  await expect(field(page, 'Your state')).toHaveValue('KS');
  await expectSound(page);
  await expect(link(page, 'For Nebraska')).toBeHidden();
  await field(page, 'Your state').selectOption('');
  await expect(link(page, 'For Nebraska')).toBeVisible();
});
