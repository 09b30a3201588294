import { awaitAgreement, DEMO_PASSWORD, placeWith } from '@hearth/testing';
import { button, expect, field, link, PHONE, test } from './fixtures';

const MOST_STOPS = 120;

/** Whether a person can see where the focus is: nothing, such as the bottom bar, lies over it. */
function isInSight(control) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 20));
  return control.contains(onTop);
}

/** Presses Tab until the control has the focus, and then types or presses each of `keys`. */
async function reach(control, ...keys) {
  const { keyboard } = control.page();
  await expect(control).toBeVisible();
  const element = await control.elementHandle();
  for (let stops = 0; !(await element.evaluate((one) => one === document.activeElement)); stops++) {
    expect(stops, `Tab never reaches ${control}`).toBeLessThan(MOST_STOPS);
    await keyboard.press('Tab');
  }
  await expect.poll(() => control.evaluate(isInSight), `${control} is covered`).toBe(true);
  for (const key of keys)
    await (['Enter', 'Space'].includes(key) ? keyboard.press(key) : keyboard.type(key));
}

test('by keyboard alone, a family logs in, signs, logs a day, reports and claims', async ({
  open,
  portal,
}) => {
  const foster = await portal.as('foster');
  await placeWith(portal, foster, 'Wren');
  await awaitAgreement(foster, 'Wren');
  const page = await open(null, PHONE);
  const radio = (group, name) =>
    page.getByRole('group', { name: group }).getByRole('radio', { name });
  const toHome = () => reach(link(page, /^(Today|Done)$/).first(), 'Enter');
  const sent = (letter) => expect(page.getByText(`reference number is ${letter}-`)).toBeVisible();

  await page.goto('/');
  await reach(field(page, 'Username'), 'foster');
  await reach(field(page, 'Password'), DEMO_PASSWORD, 'Enter');

  await reach(link(page, /^All \d+$/), 'Enter');
  await reach(link(page, 'Sign agreement PA-3004'), 'Enter');
  await reach(field(page, 'I consent to sign electronically'), 'Space');
  await reach(field(page, 'I have read this agreement and I agree to it'), 'Space');
  await reach(field(page, 'Your password'), DEMO_PASSWORD, 'Enter');
  await expect(page.getByText('PA-3004 is signed')).toBeVisible();

  await toHome();
  await reach(link(page, /^Bedtime log/), 'Enter');
  await reach(link(page, 'Write a longer log'), 'Enter');
  await reach(field(page, 'How did the day go?'), 'A quiet day.');
  await reach(button(page, /^Submit$/), 'Enter');
  await sent('L');

  await reach(link(page, /^Forms$/), 'Enter');
  await reach(link(page, 'New incident report'), 'Enter');
  await reach(radio('Child', 'Mateo'), 'Space');
  await reach(field(page, 'Time of the incident'), '1200A');
  await reach(field(page, 'Time you found out'), '1200A');
  await reach(field(page, 'What happened?'), 'Fell out of bed.');
  await reach(field(page, 'What did you do right away?'), 'Checked him over.');
  await reach(field(page, 'Adults involved'), 'None');
  await reach(radio('Injury to the child', 'None'), 'Space');
  await reach(radio('Injury to a parent or staff', 'None'), 'Space');
  await reach(radio('Placing agency', 'Saint Francis'), 'Space');
  await reach(button(page, /^Submit$/), 'Enter');
  await sent('I');

  await reach(link(page, /^Forms$/), 'Enter');
  await reach(link(page, 'New mileage claim'), 'Enter');
  await reach(field(page, 'Mateo Rivera'), 'Space');
  await reach(field(page, 'From'), 'Wichita, KS');
  await reach(field(page, 'To'), 'Derby, KS');
  await reach(field(page, 'Miles, one way'), '12');
  await reach(field(page, 'Purpose'), 'Dentist');
  await reach(button(page, /^Submit$/), 'Enter');
  await sent('M');
});
