import { timeIn } from '@hearth/contracts';
import {
  awaitAgreement,
  day,
  DEMO_PASSWORD,
  offerTo,
  placeWith,
  prescribe,
  withoutRecentLogs,
} from '@hearth/testing';
import { button, expect, field, file, heading, link, test, TODAY } from './fixtures';
import { attach, hear, listen, reach } from './keys';
import { follow } from './soundness';

/** At 200%: a laptop, which then has the bottom bar, and a large monitor, whose header stays in place. */
const [LAPTOP, MONITOR] = [
  { width: 640, height: 320 },
  { width: 960, height: 480 },
];

async function openZoomed(open, login, viewport) {
  const page = await open(login, viewport.width, { viewport });
  await page.addInitScript(listen);
  return page;
}

const press = (control) => reach(control, 'Enter');
const radio = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name });

async function typeIn(page, values) {
  for (const [label, text] of Object.entries(values)) await reach(field(page, label), text);
}

test.describe('by keyboard alone, at 200% and with a screen reader', () => {
  test('a family logs in, signs, logs a day, reports and claims', async ({ open, portal }) => {
    const foster = await portal.as('foster');
    await placeWith(portal, foster, 'Wren');
    await awaitAgreement(foster, 'Wren');
    const page = await openZoomed(open, null, LAPTOP);
    async function submit(words) {
      await press(button(page, /^Submit$/));
      await hear(page, words);
    }

    await page.goto('/');
    await reach(field(page, 'Username'), 'foster');
    await reach(field(page, 'Password'), DEMO_PASSWORD, 'Enter');
    await expect(heading(page)).toHaveText(TODAY);
    await expect(heading(page)).toBeFocused();

    await press(link(page, /^All \d+$/));
    await press(link(page, 'Sign agreement PA-3004'));
    await reach(field(page, 'I consent to sign electronically'), 'Space');
    await reach(field(page, 'I have read this agreement and I agree to it'), 'Space');
    await reach(field(page, 'Your password'), DEMO_PASSWORD, 'Enter');
    await hear(page, 'PA-3004 is signed');

    await press(link(page, /^(Today|Done)$/).first());
    await press(link(page, /^Bedtime log/));
    await press(link(page, 'Write a longer log'));
    await hear(page, 'Log of daily events');
    await reach(field(page, 'How did the day go?'), 'A quiet day.');
    await submit('reference number is L-');

    await press(link(page, /^Forms$/));
    await press(link(page, 'New incident report'));
    await reach(radio(page, 'Child', 'Mateo'), 'Space');
    await submit('Please enter the mandatory fields');
    await expect(field(page, 'Time of the incident')).toBeFocused();
    await typeIn(page, {
      'Time of the incident': '1200A',
      'Time you found out': '1200A',
      'What happened?': 'Fell out of bed.',
      'What did you do right away?': 'Checked him over.',
      'Adults involved': 'None',
    });
    await reach(radio(page, 'Injury to the child', 'None'), 'Space');
    await reach(radio(page, 'Injury to a parent or staff', 'None'), 'Space');
    await reach(radio(page, 'Placing agency', 'Saint Francis'), 'Space');
    await submit('reference number is I-');

    await follow(page, '/form/immidiateassesmentform');
    await press(button(page, 'Add mark'));
    await expect(field(page, 'Where')).toBeFocused();
    await press(button(page, 'Remove Mark 1'));
    await page.keyboard.press('Tab');
    await expect(button(page, 'Add mark')).toBeFocused();

    await press(link(page, /^Forms$/));
    await press(link(page, 'New mileage claim'));
    await typeIn(page, {
      ...{ 'Mateo Rivera': 'Space', From: 'Wichita, KS', To: 'Derby, KS' },
      ...{ 'Miles, one way': '12', Purpose: 'Dentist' },
    });
    await submit('reference number is M-');
  });

  test('a family gives and corrects a dose, does Bedtime, answers, writes, learns and renews', async ({
    open,
    portal,
  }) => {
    const [worker, foster] = [await portal.as('field'), await portal.as('foster')];
    const times = timeIn('America/Chicago');
    await prescribe(worker, await portal.childId('Mateo'), { medication: 'Alphex', times });
    await withoutRecentLogs(portal);
    const offer = await offerTo(worker, [foster], [await portal.childId('Jonah')]);
    const page = await openZoomed(open, 'foster', MONITOR);
    const sheet = page.getByRole('dialog');

    await test.step('a dose', async () => {
      await page.goto('/myprofile');
      const give = button(page, /^Give Mateo, Alphex/);
      await press(give);
      await hear(page, 'Given: Mateo, Alphex');
      await press(button(page, /^Undo Mateo, Alphex/));
      await hear(page, 'Undone: Mateo, Alphex');
      await press(give);
      await expect(give).toBeHidden();
      const more = button(page, /^Not given, or correct: Mateo, Alphex/);
      await page.keyboard.press('Tab');
      await expect(more).toBeFocused();
      await press(more);
      await press(button(sheet, /^Correct/));
      await reach(field(page, 'Given'), 'ArrowDown');
      await reach(field(page, 'What was wrong, or why'), 'He spat it out');
      await press(button(page, 'Save the correction'));
      await hear(page, 'Changes saved');
      await expect(more).toBeFocused();
    });

    await test.step('Bedtime', async () => {
      await press(link(page, /^Bedtime log/));
      await reach(page.getByRole('radiogroup', { name: 'Mateo' }).getByLabel('Good'), 'ArrowRight');
      await reach(field(page, 'A line about Mateo'), 'Slept early');
      await press(button(page, /^Submit/));
      // Whether another dose is open depends on the hour.
      await hear(page, /The logs are saved|All recorded/);
    });

    await test.step('an offer', async () => {
      await follow(page, `/offers?id=${offer.id}`);
      await press(button(page, 'Not this time'));
      await press(button(page, 'Not the right fit for our home'));
      await hear(page, 'Your answer was sent');
      await press(button(page, 'Change our answer'));
      await press(button(page, 'Yes, we can'));
      await hear(page, 'You said yes.');
    });

    await test.step('a message with a file', async () => {
      await press(link(page, /^Messages/));
      await press(link(page, 'R-1002'));
      await reach(field(page, 'Write a reply'), 'Here is the note.');
      await attach(field(page, 'Attachments'), file('Note.txt', 'From the vet'));
      await hear(page, 'Note.txt');
      await press(button(page, 'Send reply'));
      await hear(page, 'Reply sent');
      await expect(button(page, 'Send reply')).toBeFocused();
    });

    await test.step('the calendar', async () => {
      await follow(page, '/currentchildren/calendar');
      const add = button(page, 'Add an appointment or visit');
      await reach(add, 'Enter');
      await reach(field(sheet, 'Kind'), 'Escape');
      await expect(add).toBeFocused();
      await press(add);
      await typeIn(page, {
        Kind: 'Dent',
        Date: day(70).replace(/(\d+)-(\d+)-(\d+)/, '$2$3$1'),
        Time: '1000A',
      });
      await press(button(page, 'Add to the calendar'));
      await hear(page, 'Added to the calendar');
      await press(button(page, 'Later'));
      await hear(page, /^\w+ \d{4}$/m);
    });

    await test.step('a course', async () => {
      await follow(page, '/onlinetraining');
      await reach(field(page, 'Person taking the test'), 'Samuel');
      await press(link(page, /^Start/).first());
      const onward = link(page, /^(Next|Take the quiz)$/);
      while ((await onward.textContent()) === 'Next') {
        await press(onward);
        await expect(heading(page)).toBeFocused();
      }
      await press(onward);
      await expect(button(page, 'Send the answers')).toBeVisible();
      for (const question of await page.getByRole('group', { name: /./ }).all())
        await reach(question.getByRole('radio').first(), 'Space');
      await press(button(page, 'Send the answers'));
      await hear(page, /passed|did not pass/);
    });

    await test.step('the checklist and its application', async () => {
      await follow(page, '/license/checklist');
      await press(button(page, /^Driver's license.*Redo$/));
      await attach(field(page, 'Photos or files'), file('License.txt', 'Made up'));
      await hear(page, 'License.txt');
      await press(button(sheet, /^Send$/));
      await hear(page, 'Sent to the agency');
      await press(button(page, /^Renewal application/));
      await press(link(page, 'Fill in the form'));
      await hear(page, /application/);
      await press(button(page, 'Submit'));
      await hear(page, /Please (enter|check)/);
    });

    await test.step('account settings', async () => {
      await press(link(page, 'My login'));
      await reach(page.getByRole('tab', { selected: true }), 'ArrowRight', 'ArrowLeft', 'Enter');
      await reach(field(page, 'Current password'), 'Not the one');
      await typeIn(page, {
        'New password': 'Plum-otter-lamp-9',
        'Confirm password': 'Plum-otter-lamp-9',
      });
      await page.keyboard.press('Enter');
      await hear(page, /password/);
      await page.keyboard.press('ControlOrMeta+a');
      await reach(field(page, 'Current password'), DEMO_PASSWORD, 'Enter');
      await hear(page, 'Password changed');
    });
  });
});
