import { addDays, dateIn } from '@hearth/contracts';
import { files, pdfText } from '@hearth/testing';
import { button, expect, field, file, heading, link, logIn, logOut, PHONE, test } from './fixtures';
import { heldIn } from './own-phone';
import { expectSound } from './soundness';

const WORKER = 'dana.whitfield@agency.example';
const NOTES = 'How did the day go?';
const group = (page, name) => page.getByRole('group', { name, exact: true });
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
const kept = async (page) => (await heldIn(page, 'outbox')).length;
const mailedPdf = async (mail, words) =>
  pdfText((await mail.awaited(WORKER, words)).attachments[0].content);

async function notKeptOffline() {
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const needed = ['/', ...loaded.filter((url) => url.endsWith('.js'))];
  const found = await Promise.all(needed.map((url) => caches.match(url, { ignoreVary: true })));
  return needed.filter((_, index) => !found[index]);
}

test('a routine log takes three taps, on the date that it is in Kansas, and leads to the next child', async ({
  open,
  mail,
}) => {
  const page = await open('foster', PHONE, { timezoneId: 'Pacific/Kiritimati' });
  await page.goto('/myprofile');
  await link(page, /^Bedtime log/).tap();
  await link(page, 'Write a longer log').tap();
  await field(page, NOTES).tap();
  await page.keyboard.type("It's been a <b>good</b> day");
  await expect(field(page, 'Date')).toHaveValue(
    new Date().toLocaleDateString('en-CA', { timeZone: 'America/Chicago' }),
  );
  await button(page, 'Submit and go to Sofía').tap();
  await expect(page.getByRole('radio', { name: 'Sofía' })).toBeChecked();
  await expect(field(page, NOTES)).toHaveValue('');
  expect(await mailedPdf(mail, 'New daily log L-1014')).toMatch(
    /Mateo Rivera.*It's been a <b>good<\/b> day/,
  );

  await page.goto('/lodes?tab=month');
  await link(page, 'log written').last().tap();
  await button(page, 'Add an addendum').tap();
  await field(page, 'Addendum').fill('He also lost a tooth.');
  await button(page.getByRole('dialog'), /^Add$/).tap();
  await expect(page.getByText(/Addendum by Grace Okafor/)).toBeVisible();
  await expectSound(page);
});

test('an incident submitted with no signal says so, outlives a reload, and is sent once when the signal returns', async ({
  open,
  mail,
  portal,
}) => {
  const page = await open('foster', PHONE, { serviceWorkers: 'allow' });
  const context = page.context();
  await page.goto('/form/criticalunusualincidentform');
  await expect(link(page, 'Hotline')).toHaveAttribute('href', 'tel:8009225330');
  await page.getByRole('radio', { name: 'Mateo' }).check();
  await field(page, 'Accident or injury').check();
  await field(page, 'What happened?').fill('Fell from the swing.');
  await field(page, 'Photos').setInputFiles(file('knee.heic', files.heic));
  await expect(button(page, 'Remove knee.jpg')).toBeVisible();
  await button(page, 'Submit').tap();
  await expect(page.getByRole('alert').first()).toContainText('Please enter the mandatory fields');
  await expect(field(page, 'Accident or injury')).toBeChecked();
  await expect.poll(() => page.evaluate(notKeptOffline)).toEqual([]);

  await context.setOffline(true);
  const now = new Date().toLocaleTimeString('sv', { timeZone: 'America/Chicago' }).slice(0, 5);
  for (const [label, text] of Object.entries({
    'Time of the incident': now,
    'Time you found out': now,
    'What did you do right away?': 'Ice and a call.',
    'Adults involved': 'None',
  }))
    await field(page, label).fill(text);
  await field(group(page, 'Injury to the child'), 'Low').check();
  await field(group(page, 'Injury to a parent or staff'), 'None').check();
  await field(page, 'DCF').check();
  await unfold(page, 'Police or sheriff');
  await field(group(page, 'Told: Police or sheriff'), 'Person told').fill('Deputy Ames');
  await button(page, 'Submit').tap();
  await expect(
    page.getByRole('status').filter({ hasText: 'This has not been sent yet' }),
  ).toContainText('Phone us now');
  await page.reload();
  await expect(page.getByText('A form on this device has not been sent yet')).toBeVisible();
  await expect(page.getByText('swing')).toBeHidden();
  await context.setOffline(false);
  await expect(page.getByText(/(reference number is|sent as) I-1014/).first()).toBeVisible({
    timeout: 20_000,
  });
  await expect.poll(() => kept(page)).toBe(0);
  expect(await mailedPdf(mail, 'I-1014')).toMatch(
    /Fell from the swing.*Accident or injury.*Deputy Ames/,
  );
  expect(
    await portal.query(`SELECT FROM forms.forms WHERE answers ->> 'description' LIKE '%swing.'`),
  ).toHaveLength(1);

  const worker = await open('field');
  await worker.goto('/workqueue');
  await expect(worker.getByRole('row').nth(1)).toContainText(/(hours|min) left.*I-1014/);
  await link(worker, /Open.*I-1014/).click();
  await expect(worker.getByRole('img', { name: 'Photo 1' })).toHaveJSProperty('naturalWidth', 64);
  await field(worker, 'Review note').fill('Thank you for calling.');

  await page.goto(worker.url());
  await button(page, 'Add an addendum').tap();
  await field(page, 'Addendum').fill('He said he was pushed.');
  await field(page, 'Photos').setInputFiles(file('arm.heic', files.heic));
  await expect(button(page, 'Remove arm.jpg')).toBeVisible();
  await button(page.getByRole('dialog'), /^Add$/).tap();
  await expect(page.getByRole('img', { name: 'Photo 1' })).toHaveCount(2);
  await button(worker, 'Close as reviewed').click();
  await expect(worker.getByRole('alert')).toContainText('Something was added');
  await expect(worker.getByText('He said he was pushed.')).toBeVisible();
  await button(worker, 'Close as reviewed').click();
  await expect(worker.getByText(/Reviewed by Dana Whitfield/)).toBeVisible();
});

test('an assessment outlives an ended session, and nobody else on the device sees it', async ({
  open,
  mail,
  portal,
}) => {
  const page = await open('foster', PHONE);
  await page.goto('/currentchildren/currentchildrenimmidiateassesment');
  await link(page, 'Add new form').tap();
  await field(page, 'Time of placement').fill('19:15');
  await button(page, 'Add mark').tap();
  await field(page, 'Where').selectOption('Left elbow');
  await field(page, 'What it looks like').fill('A small bruise');
  await field(page, 'Photo').setInputFiles(file('elbow.heic', files.heic));
  await expect(page.getByText('elbow.jpg').first()).toBeVisible();
  await unfold(page, 'Calming activities');
  await field(page, 'Music').check();
  await field(page, 'The child has a plan to run away').check();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await expect.poll(() => kept(page)).toBe(0);
  const form = page.url();

  await portal.query('DELETE FROM gateway.sessions');
  await field(page, 'Describe the plan').fill('To walk to his aunt.');
  await expect(heading(page)).toHaveText('My account');
  await logIn(page, 'kinship');
  await expect(heading(page)).toHaveText('Immediate assessment');
  await expect(page.getByRole('radio', { name: 'Ava' })).toBeVisible();
  await expect(page.getByText(/not been sent|his aunt/)).toHaveCount(0);
  await logOut(page);
  await expect(heading(page)).toHaveText('My account');

  await page.goto(form);
  await logIn(page, 'foster');
  await expect(field(page, 'Describe the plan')).toHaveValue('To walk to his aunt.');
  await field(page, 'I sign that this is true as far as I know').check();
  await button(page, 'Submit').tap();
  await link(page, 'See the form').tap();
  await expect(page.getByRole('img', { name: 'Marks on the body' })).toHaveJSProperty(
    'naturalWidth',
    64,
  );
  expect(await mailedPdf(mail, 'Please review assessment')).toMatch(
    /Arms: Left elbow A small bruise.*To walk to his aunt.*Music/,
  );
});

test('of two devices on one draft the later is told, and neither text is lost', async ({
  open,
}) => {
  const [phone, laptop] = [await open('foster', PHONE), await open('foster')];
  await phone.goto('/form/logofdailyevents');
  await field(phone, NOTES).fill('Morning.');
  await expect(phone.getByText('Draft saved')).toBeVisible();
  await laptop.goto('/todo');
  await link(laptop, 'Finish the daily log for Mateo').click();
  await expect(field(laptop, NOTES)).toHaveValue('Morning.');
  await field(laptop, NOTES).fill('Morning. Soccer.');
  await expect(laptop.getByText('Draft saved')).toBeVisible();

  await field(phone, NOTES).fill('Morning. Bath.');
  await expect(phone.getByRole('alert')).toContainText('also changed on another device');
  await expect(field(phone, NOTES)).toHaveValue('Morning. Soccer.\n\nMorning. Bath.');
  await button(phone, 'Continue').tap();
  await button(phone, /^Submit$/).tap();
  await expect(phone.getByText('Your reference number is L-1014')).toBeVisible();

  await field(laptop, NOTES).fill('Bedtime was easy.');
  await expect(laptop.getByRole('alert')).toContainText('Form is completed, you cannot edit');
  await button(laptop, 'Add my text as an addendum').click();
  await expect(laptop.getByText(/Addendum by Grace/)).toBeVisible();
  await expect(laptop.getByRole('main')).toContainText(/Soccer.*Bath.*Bedtime was easy/s);
});

test('Enter files no log, an empty one asks first, and a second for a day is warned of and found', async ({
  open,
  portal,
}) => {
  const [mateo, sofia] = [await portal.childId('Mateo'), await portal.childId('Sofía')];
  const foster = await portal.as('foster');
  const today = dateIn('America/Chicago');
  const date = addDays(today, -40);
  for (const day of [date, today]) {
    const log = {
      id: crypto.randomUUID(),
      childId: sofia,
      memberId: foster.session.memberId,
      date: day,
    };
    await foster.post(`/forms/providers/${foster.session.providerId}/daily-logs`, log);
  }
  const page = await open('foster', PHONE);
  await page.goto(`/form/logofdailyevents?child=${mateo}&date=${addDays(date, 1)}`);
  await expect(button(page, 'Submit and go to Sofía')).toBeVisible();
  await field(page, 'Date').fill(date);
  await page.getByRole('radio', { name: 'Sofía' }).check();
  await expect(page.getByText(/Sofía Rivera already has a log for .*L-1014/)).toBeVisible();
  await expectSound(page);
  await page.getByRole('radio', { name: 'Mateo' }).check();
  await expect(button(page, 'Submit and go to')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Sofía' }).check();

  await button(page, /^Submit$/).tap();
  await button(page.getByRole('alertdialog'), 'Keep writing').tap();
  await unfold(page, 'Family contact');
  await field(page, 'Phone call with').fill('Aunt');
  for (const label of ['Phone call with', 'Date of phone call', 'Date'])
    await field(page, label).press('Enter');
  await page.getByRole('radio').first().press('Enter');
  await field(page, NOTES).fill('The evening.');
  await button(page, /^Submit$/).tap();
  await expect(page.getByText('Your reference number is L-1016')).toBeVisible();

  await page.goto(
    `/lodes?tab=month&child=${sofia}&month=${addDays(`${date.slice(0, 7)}-01`, 31).slice(0, 7)}`,
  );
  await button(page, 'Earlier').tap();
  await expect(field(page, 'First day')).toHaveValue(`${date.slice(0, 7)}-01`);
  await expect(field(page, 'Last day')).toHaveValue(new RegExp(`^${date.slice(0, 7)}-(2[89]|3.)`));
  await button(page, '2 logs written').tap();
  await link(page, 'View L-1016').tap();
  await expect(page.getByText('The evening.')).toBeVisible();
});

test('a trip edited on two devices stays one, and is not submitted until its miles are chosen', async ({
  open,
  portal,
}) => {
  const foster = await portal.as('foster');
  const id = crypto.randomUUID();
  const path = `/forms/providers/${foster.session.providerId}/mileage/${id}`;
  const trip = {
    date: dateIn('America/Chicago'),
    childIds: [await portal.childId('Mateo')],
    from: 'Wichita',
    to: 'Derby',
    miles: '10',
    purpose: 'Visit',
  };
  const typed = { memberId: foster.session.memberId, trips: [trip] };
  await foster.put(`${path}/draft`, { version: 0, writer: crypto.randomUUID(), typed });

  const [phone, laptop] = [await open('foster', PHONE), await open('foster')];
  for (const page of [phone, laptop]) await page.goto(`/forms/milagereimbursment?id=${id}`);
  await expect(field(phone, 'To')).toHaveValue('Derby');
  await phone.context().setOffline(true);
  await field(phone, 'Miles, one way').fill('11');
  await button(phone, /^Submit$/).tap();
  await expect(phone.getByText('This has not been sent yet')).toBeVisible();
  await field(laptop, 'Miles, one way').fill('12');
  await field(laptop, 'Purpose').fill('Dentist');
  await expect(laptop.getByText('Draft saved')).toBeVisible();

  await phone.context().setOffline(false);
  await expect(group(phone, 'Trip 1: Miles, one way')).toBeInViewport();
  await phone.reload();
  await button(phone, /^Submit$/).tap();
  await expect(field(phone, 'You typed: 11')).toBeInViewport();
  await expectSound(phone);
  expect((await foster.read(path)).draft.typed.trips).toMatchObject([{ miles: '12' }]);

  await field(phone, 'Saved now: 12').check();
  await button(phone, 'Continue').tap();
  await button(phone, /^Submit$/).tap();
  await expect(phone.getByText('Your reference number is M-2005')).toBeVisible();
  expect((await foster.read(`${path}/claim`)).trips).toMatchObject([
    { miles: 12, purpose: 'Dentist' },
  ]);
});

test('a form that was left unsent with no row ids opens whole, and is sent from any page', async ({
  open,
  portal,
}) => {
  const { id: userId, providerId, memberId } = (await portal.as('foster')).session;
  const id = crypto.randomUUID();
  const basis = { version: 0, writer: crypto.randomUUID() };
  const trip = {
    date: dateIn('America/Chicago'),
    childIds: [await portal.childId('Mateo')],
    from: 'Wichita',
    to: 'Derby',
    purpose: 'Visit',
  };
  const path = `/api/forms/providers/${providerId}/mileage`;
  const page = await open('foster', PHONE);
  const unsent = {
    id,
    basis,
    page: `/forms/milagereimbursment?id=${id}`,
    title: 'Mileage claim',
    typed: {
      memberId,
      trips: [{ ...trip, miles: '10', roundTrip: false, authorization: '' }],
      fileIds: [],
    },
    request: {
      method: 'post',
      path,
      body: { id, draft: basis, memberId, trips: [{ ...trip, miles: 10 }] },
    },
  };
  await page.route(`**${path}`, (route) => route.abort());
  await page.goto('/myprofile');
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`unsent ${userId} ${id}`, JSON.stringify(unsent)],
  );
  await page.goto(unsent.page);
  await button(page, 'Change the form').tap();
  await expect(field(page, 'To')).toHaveValue('Derby');
  await expect(page.getByText('Draft saved')).toBeVisible();
  await button(page, /^Submit$/).tap();
  await expect(page.getByText('This has not been sent yet')).toBeVisible();

  const later = await page.context().newPage();
  await page.close();
  await later.goto('/myprofile');
  await expect(later.getByText('Your reference number is M-2005')).toBeVisible();
});
