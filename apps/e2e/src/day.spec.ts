import { dateIn, timeIn } from '@hearth/contracts';
import { caseOf, day, prescribe, withoutRecentLogs } from '@hearth/testing';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { coldStart, goOffline, heldIn, noticeSignal, openOwnPhone } from './own-phone';
import { expectSound } from './soundness';

const ZONE = 'America/Chicago';
const viewport = { width: PHONE, height: 740 };
const NAMES = ['Lucía', 'Mateo', 'Sofía'];

/** Three children, with four doses that are due at this minute. */
async function threeChildren(portal) {
  const [worker, foster] = [await portal.as('field'), await portal.as('foster')];
  const ids = Object.fromEntries(
    await Promise.all(NAMES.map(async (name) => [name, await portal.childId(name)])),
  );
  await caseOf(worker, ids.Lucía).place(foster, { beginDate: day(-2) });
  await portal.query(
    `DELETE FROM children.doses; DELETE FROM children.medications WHERE times IS NOT NULL`,
  );
  await withoutRecentLogs(portal);
  const due = { date: dateIn(ZONE), time: timeIn(ZONE) };
  const orders = [];
  for (const [name, medication] of [
    ['Lucía', 'Alphex'],
    ['Mateo', 'Betanol'],
    ['Mateo', 'Gammazol'],
    ['Sofía', 'Deltin'],
  ])
    orders.push(
      await prescribe(worker, ids[name], { medication, strength: '5 mg', times: due.time }),
    );
  return { orders, due };
}

/** Returns how many taps it took, besides those that begin typing. */
async function bedtime(page) {
  await expect(button(page, /^Give /).first()).toBeInViewport({ ratio: 1 });
  const taps = [
    link(page, 'Bedtime log for 3 children'),
    ...['Alphex', 'Betanol', 'Gammazol', 'Deltin'].map((name) =>
      page
        .getByRole('region', { name: /^(Lucía|Mateo|Sofía)$/ })
        .getByRole('button', { name: new RegExp(`^Give .*${name}`) }),
    ),
    ...NAMES.map((name) => page.getByRole('radiogroup', { name }).getByLabel('Good')),
  ];
  // A script scrolls faster than a thumb, so the browser would take two of its taps for a double one.
  for (const target of taps) await target.click();
  await expect(page.getByText('Grace gave it at')).toHaveCount(4);
  for (const name of NAMES) await field(page, `A line about ${name}`).fill(`${name} slept early`);
  await page.reload();
  await button(page, 'Submit 3 logs').tap();
  await expect(page).toHaveURL('/myprofile');
  return taps.length + 1;
}

const filed = async (portal) =>
  (
    await portal.query(
      `SELECT (SELECT count(*)::int FROM children.doses WHERE user_id = $1) AS doses,
        (SELECT count(*)::int FROM forms.forms WHERE answers ->> 'mood' = 'Good' AND answers ->> 'notes' LIKE '% slept early') AS logs`,
      [(await portal.as('foster')).session.id],
    )
  )[0];

test('three children, four doses and three logs take at most ten taps', async ({
  open,
  portal,
}) => {
  await threeChildren(portal);
  const page = await open('foster', PHONE, { viewport });
  await page.goto('/myprofile');
  expect(await bedtime(page)).toBeLessThanOrEqual(10);
  await expect(page.getByText('Grace gave it at')).toHaveCount(4);
  await expect(page.getByText('Logged by Grace')).toHaveCount(3);
  expect(await filed(portal)).toEqual({ doses: 4, logs: 3 });

  await button(page, /^Undo Lucía/).tap();
  await button(page, /^Give Lucía/).dblclick();
  await expect(page.getByText('Grace gave it at')).toHaveCount(4);
  await button(page, /^Not given, or correct: Lucía/).tap();
  await button(page, /^Correct/).tap();
  await field(page, 'Refused').check();
  await field(page, 'What was wrong, or why').fill('She spat it out');
  await expectSound(page);
  await button(page, 'Save the correction').tap();
  await expect(page.getByText(/^Refused, .*She spat it out/)).toBeVisible();
  expect(
    await portal.query(
      `SELECT outcome, undone FROM children.doses WHERE medication = 'Alphex' ORDER BY recorded_at`,
    ),
  ).toEqual([
    { outcome: 'Given', undone: true },
    { outcome: 'Refused', undone: null },
  ]);

  // From before its order was entered, when no dose was asked for.
  await page.goto(`/currentchildren/medication?child=${await portal.childId('Sofía')}`);
  await button(page, /^Add an earlier dose .*Deltin/).tap();
  await field(page, 'Given').check();
  await field(page, 'Date').fill(day(-1));
  await field(page, 'Time').fill('08:00');
  await button(page, 'Record the dose').tap();
  await expect(page.getByText('The dose is recorded')).toBeVisible();
  await expect
    .poll(() =>
      portal.query(
        `SELECT date::text, time FROM children.doses WHERE medication = 'Deltin' ORDER BY 1`,
      ),
    )
    .toMatchObject([{ date: day(-1), time: '08:00' }, {}]);
});

test.describe('with a portal that stops', () => {
  test.use({ portalOptions: {} });

  test('the same evening from a cold start arrives once, and a dose that both parents gave is pointed out', async ({
    open,
    portal,
  }) => {
    test.slow();
    const { orders, due } = await threeChildren(portal);
    let page = await openOwnPhone(open, 'foster', { viewport });
    await page.goto('/myprofile');
    await expect(heading(page)).toBeVisible();
    await page.context().setOffline(true);
    const samuel = await portal.asMember('Samuel Okafor');
    await orders[0].give(samuel, { due });
    const goOnline = await goOffline(portal);
    await page.context().setOffline(false);

    page = await coldStart(page, '/');
    expect(await bedtime(page)).toBeLessThanOrEqual(10);
    const givenBy = new Date();
    page = await coldStart(page, '/myprofile');
    await expect(button(page, '7 waiting')).toBeVisible();
    await expect(button(page, /^Give /)).toHaveCount(0);

    await goOnline();
    await noticeSignal(page);
    await expect.poll(() => heldIn(page, 'outbox'), { timeout: 20_000 }).toEqual([]);
    expect(await filed(portal)).toEqual({ doses: 4, logs: 3 });
    expect(await portal.query('SELECT FROM children.doses WHERE at > $1', [givenBy])).toEqual([]);
    await expect(page.getByText('This dose may have been given twice')).toHaveCount(2);
    await expect(page.locator('a[href="tel:8002221222"]')).toHaveCount(2);

    // Today opens from the phone while the portal keeps it waiting, and a dose is not given on the copy's word.
    const order = await prescribe(await portal.as('field'), await portal.childId('Sofía'), {
      ...{ medication: 'Epsilex', strength: '5 mg', times: due.time },
    });
    await page.reload();
    const give = button(page, /^Give .*Epsilex/);
    await expect(give).toBeEnabled();
    await page.goto('about:blank');
    await order.give(samuel, { due });
    // A route would turn the browser's cache off, and the visit would count as a reload.
    await page.addInitScript(() => {
      const [send, held] = [window.fetch, new Promise((resolve) => (window.answer = resolve))];
      window.fetch = (...request) => held.then(() => send(...request));
    });
    await page.goto('/myprofile', { waitUntil: 'commit' });
    const checking = page.getByRole('region').filter({ hasText: 'Checking for changes' });
    await checking.getByRole('button', { name: /^Give .*Epsilex/, disabled: true }).waitFor();
    await page.evaluate(() => window.answer());
    await expect(give).toBeHidden();
    await expect(page.getByText('Checking for changes')).toBeHidden();
  });
});
