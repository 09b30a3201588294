import { checklistOf, DEMO_PASSWORD } from '@hearth/testing';
import sharp from 'sharp';
import { button, expect, field, file, heading, link, logIn, PHONE, test, TODAY } from './fixtures';
import { expectSound } from './soundness';

const sheet = (page) => page.getByRole('dialog');
const part = (page, name) => page.getByRole('region', { name });
const choose = (page, question, name) =>
  page.getByRole('group', { name: question }).getByLabel(name, { exact: true }).check();

async function expectSoundOnPhone(page) {
  const size = page.viewportSize();
  await expectSound(page);
  await page.setViewportSize(size);
}

async function fillIn(page, values) {
  for (const [label, text] of Object.entries(values)) await field(page, label).fill(text);
}

async function acceptInvitation({ open, mail }, email) {
  const page = await open(null, PHONE);
  await page.goto(await mail.linkTo(email, 'Your invitation'));
  await fillIn(page, { 'New password': DEMO_PASSWORD, 'Confirm password': DEMO_PASSWORD });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your password is saved')).toBeVisible();
  await logIn(page, email);
  await expect(heading(page)).toHaveText(TODAY);
  await link(page, 'Open your checklist').tap();
  return page;
}

async function photograph(page, ...names) {
  const paper = { width: 300, height: 200, channels: 3, background: 'tan' };
  const photo = await sharp({ create: paper }).jpeg().toBuffer();
  for (const name of names) {
    await field(page, 'Photos or files').setInputFiles(file(name, photo));
    await expect(button(page, `Remove ${name}`)).toBeVisible();
  }
}

async function sign(page, name) {
  await button(page, /^License application.*Sign$/).tap();
  await expect(sheet(page)).toContainText('We have room');
  await page.getByLabel('I have read it').check();
  await field(page, 'Type your name to sign').fill(name);
  await button(sheet(page), /^Sign$/).tap();
  await expect(sheet(page)).toBeHidden();
}

test('from an inquiry to an approved license and a first placement, on phones', async ({
  open,
  mail,
  portal,
}) => {
  const visitor = await open(null, PHONE);
  await visitor.goto('/fosterfamilyinquiry');
  await fillIn(visitor, {
    ...{ 'First name': 'Ruth', 'Last name': 'Ames', 'Home phone': '620 555 0111' },
    ...{ 'Email address': 'ruth@family.example', 'Spouse or second parent': 'Tom Ames' },
    ...{ 'Street address': '9 Elm St', City: 'Pratt', State: 'Kansas', 'ZIP code': '67124' },
  });
  await button(visitor, 'Send request').tap();
  await expect(visitor.getByText('Your reference number')).toBeVisible();

  const [staff, worker] = [await portal.as('field'), await open('field', PHONE)];
  const lead = (await staff.read('/forms/leads')).items.find(({ name }) => name === 'Ruth Ames');
  await worker.goto(`/leads?id=${lead.id}`);
  await button(worker, 'Make a home').tap();
  await field(worker, "Second applicant's email").fill('tom@family.example');
  await button(worker, 'Make the home and invite').tap();
  await expect(heading(worker)).toHaveText('License checklist');
  const providerId = new URL(worker.url()).searchParams.get('provider');
  const list = checklistOf(providerId);

  const ruth = await acceptInvitation({ open, mail }, 'ruth@family.example');
  await button(ruth, /^Your household/).tap();
  await expect(sheet(ruth)).toContainText('9 Elm St, Pratt');
  await button(ruth, 'Add a pet').tap();
  await field(ruth, 'Pet').fill('Biscuit');
  await button(ruth, 'Save').tap();
  await expect(button(ruth, 'Edit Biscuit')).toBeVisible();
  await expectSoundOnPhone(ruth);
  await button(ruth, 'Back to your checklist').tap();

  await button(ruth, /^Show all/).tap();
  await button(ruth, /^Rabies record for Biscuit/).tap();
  await photograph(ruth, 'front.jpg', 'back.jpg');
  await ruth.reload();
  await expect(button(ruth, 'Remove back.jpg')).toBeVisible();
  await button(ruth, /^Send$/).tap();
  await expect(part(ruth, 'With others')).toContainText('Rabies record for Biscuit');

  await button(ruth, /^License application/).tap();
  await link(ruth, 'Fill in the form').tap();
  await expect(field(ruth, 'Who is applying?')).toHaveValue(/Ruth Ames/);
  await fillIn(ruth, {
    ...{ County: 'Pratt', 'Languages spoken at home': 'English' },
    'Why do you want to care for a child?': 'We have room',
    'How many bedrooms does it have?': '3',
    'How many beds do you have for children in care?': '2',
    'Who will look after a child while you work or are away?': 'One of us',
    'Whom can we call if we cannot reach you?': 'Ann Ames',
    "That person's phone": '620 555 0112',
  });
  await choose(ruth, 'Has another agency', 'No');
  await choose(ruth, 'Has an adult', 'No');
  await choose(ruth, 'Does your income', 'Yes');
  await choose(ruth, 'Do you own or rent?', 'We own it');
  await button(ruth, 'Submit').tap();
  await sign(ruth, 'Ruth Ames');
  await expect(part(ruth, 'With others')).toContainText('Waiting for Tom Ames to sign');
  const tom = await acceptInvitation({ open, mail }, 'tom@family.example');
  await sign(tom, 'Tom Ames');

  await button(ruth, /^Show all/).tap();
  await button(ruth, /^References for Ruth/).tap();
  await fillIn(ruth, { 'Their name': 'Lee Park', 'Their email address': 'lee@example.org' });
  await button(ruth, 'Ask them').tap();
  await expect(part(ruth, 'With others')).toContainText('Reference from Lee Park');
  await visitor.goto(await mail.linkTo('lee@example.org', 'A reference for Ruth Ames'));
  await fillIn(visitor, {
    'How do you know them, and for how long?': 'Neighbors for ten years',
    'What are they like with children?': 'Endlessly patient',
    'How do they handle stress or anger?': 'Calmly',
    'Type your name to sign': 'Lee Park',
  });
  await choose(visitor, 'Are you related', 'No');
  await choose(visitor, 'Do you know of anything', 'No');
  await choose(visitor, 'Would you trust', 'Yes');
  await expectSoundOnPhone(visitor);
  await button(visitor, /^Send$/).tap();
  await expect(visitor.getByText('The agency has your answers')).toBeVisible();

  await worker.reload();
  await button(worker, /^Rabies record/).tap();
  await button(worker, /^Return$/).tap();
  await field(worker, 'Reason').fill('The date is cut off');
  await button(worker, /^Return$/).tap();
  await expect(sheet(worker)).toContainText('Reason: The date is cut off');
  await ruth.goto('/license/checklist');
  await expect(part(ruth, 'For you').getByRole('listitem').first()).toContainText('cut off');
  await expectSoundOnPhone(ruth);
  await button(ruth, /^Rabies record.*Redo$/).tap();
  await photograph(ruth, 'whole.jpg');
  await button(ruth, /^Send$/).tap();
  await expect(sheet(ruth)).toBeHidden();

  await worker.goto(`/license/checklist?provider=${providerId}`);
  await button(worker, /^References for Ruth/).tap();
  await expect(sheet(worker)).toContainText('Endlessly patient');
  await button(worker, /^Accept$/).tap();
  await button(worker, 'Save').tap();
  await expect(sheet(worker)).toContainText('1 of 3');
  await list.complete(staff);
  await worker.goto(`/license/checklist?provider=${providerId}`);
  await button(worker, 'Recommend a license').tap();
  await field(worker, 'License').fill('Family foster home');
  await fillIn(worker, { 'License number': 'KS-1001', Capacity: '2' });
  await button(sheet(worker), 'Recommend a license').tap();
  await expect(sheet(worker)).toBeHidden();
  await ruth.reload();
  await expect(ruth.getByText('You have done your part')).toBeVisible();

  const supervisor = await open('supervisor', PHONE);
  await supervisor.goto(`/license/checklist?provider=${providerId}`);
  await button(supervisor, 'Approve the license').tap();
  await button(sheet(supervisor), 'Approve the license').tap();
  await expect(sheet(supervisor)).toBeHidden();
  await ruth.reload();
  await expect(ruth.getByText('Your application was approved')).toBeVisible();

  await worker.goto(`/children/place?child=${await portal.childId('Jonah')}`);
  await field(worker, 'Find a home by name or number, in any state').fill('Ames');
  await button(worker, 'Place here Ames').tap();
  await expect(button(worker, 'Place the child')).toBeVisible();
  await expect(sheet(worker)).not.toContainText(/checks|licens/i);
  await button(worker, 'Place the child').tap();
  await expect(worker.getByText('Placed with Ames')).toBeVisible();
});
