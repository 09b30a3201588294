import { dateIn } from '@hearth/contracts';
import { files, passPromise, startThread } from '@hearth/testing';
import { button, expect, field, file, heading, link, PHONE, test } from './fixtures';

test('a family and its worker talk, and each sees the other without a reload', async ({ open }) => {
  const [family, worker] = [await open('foster', PHONE), await open('field')];
  const tab = link(family.getByLabel('Shortcuts'), 'Messages');
  await worker.goto('/messages?tab=saved');
  await button(worker, 'Save a reply').click();
  await field(worker, 'Title').fill('Visit');
  await field(worker, 'Text').fill('See you at the visit.');
  await button(worker, /^Save$/).click();
  await expect(button(worker, 'Delete Visit')).toBeVisible();
  await worker.getByRole('tab', { name: 'My homes' }).click();
  await link(worker, 'Write to a home').click();
  await link(worker, /Set provider.*Okafor/).click();
  await field(worker, 'Message').fill('How did the first week go?');
  await button(worker, 'Send').click();
  await expect(worker.getByText('Not read yet')).toBeVisible();

  await family.goto('/todo');
  await expect(link(family, /Dana wrote to you.*first week/)).toBeVisible();
  await expect(tab).toContainText('2 unread');
  await tab.tap();
  await link(family, /Dana Whitfield.*first week.*1 unread/).tap();
  await expect(tab).toContainText('1 unread');
  await field(family, 'Write a reply').fill('Very well. Look!');
  await family.getByLabel('Attachments').setInputFiles(file('Park.heic', files.heic));
  await expect(button(family, 'Remove Park.jpg')).toBeVisible();
  await field(worker, 'Write a reply').fill('Lovely.');
  await button(family, 'Send reply').tap();
  await expect(family.getByText(/Expect an answer by \w+day/)).toBeVisible();

  const photo = worker.getByRole('img', { name: 'Park.jpg' });
  await expect(photo).toBeVisible();
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(field(worker, 'Write a reply')).toBeFocused();
  await field(worker, 'Add a saved reply').selectOption({ label: 'Visit' });
  await expect(field(worker, 'Write a reply')).toHaveValue('Lovely.\n\nSee you at the visit.');
  await field(family, 'Write a reply').fill('Thank');
  await button(worker, 'Send reply').click();

  await expect(family.getByRole('log')).toContainText('Lovely.');
  await expect(family.getByText('Expect an answer')).toBeHidden();
  await family.keyboard.type(' you!');
  await button(family, 'Send reply').tap();
  await expect(worker.getByRole('log')).toContainText('Thank you!');
  await button(worker, 'Needs no answer').click();
  await expect(button(worker, 'Put it back in the queue')).toBeVisible();
});

test('an unanswered message reaches the supervisor, who answers it', async ({ open, portal }) => {
  const admin = await open('admin');
  await admin.goto('/admin/settings?tab=replies&form=edit');
  await button(admin, 'Add closed day').click();
  await field(admin, 'Date').fill(dateIn('America/Chicago'));
  await button(admin, 'Save').click();
  await expect(admin.getByText('Changes saved')).toBeVisible();

  const thread = await startThread(await portal.as('foster'), { description: 'Is a trip okay?' });
  const [family, supervisor] = [await open('foster', PHONE), await open('supervisor')];
  await family.goto(`/myrequests?id=${thread.id}`);
  await expect(link(family, '(316) 555-0100')).toHaveAttribute('href', 'tel:3165550100');

  await passPromise(portal, thread);
  await portal.mail.awaited((await portal.as('supervisor')).session.email, 'still waiting');
  await supervisor.goto('/workqueue?tab=late');
  await link(supervisor, /Open.*Answer a message from Grace Okafor/).click();
  await expect(family.getByText('It now goes to a supervisor')).toBeVisible();
  await field(supervisor, 'Write a reply').fill('Sorry for the wait. Yes.');
  await button(supervisor, 'Send reply').click();
  await expect(family.getByRole('log')).toContainText('Sorry for the wait. Yes.');
  await expect(family.getByText('It now goes to a supervisor')).toBeHidden();
});

test('a long conversation opens at its end, and goes back on asking', async ({ open, portal }) => {
  const foster = await portal.as('foster');
  const thread = await startThread(foster, { description: 'The very first' });
  await Promise.all(Array.from({ length: 30 }, (_, n) => thread.reply(foster, `Note ${n}`)));
  const page = await open('foster', PHONE);
  await page.goto('/myrequests');
  await link(page, /You: Note/).tap();
  const messages = page.getByRole('log').getByRole('listitem');
  await expect(heading(page)).toHaveText('Dana Whitfield');
  await expect(messages).toHaveCount(30);
  await expect(messages.last()).toBeInViewport();
  await button(page, 'Show earlier messages').tap();
  await expect(messages.first()).toContainText('The very first');
  await expect(button(page, 'Show earlier messages')).toBeHidden();
});
