import { DEMO_PASSWORD, files, upgradedBuild } from '@hearth/testing';
import { button, expect, field, file, heading, link, logIn, logOut, PHONE, test } from './fixtures';
import { coldStart, goOffline, heldIn, noticeSignal, openOwnPhone } from './own-phone';
import { expectSound } from './soundness';

const NO_SIGNAL = 'No signal. Saved on this phone';
const NOTES = 'How did the day go?';
const SLOW = { timeout: 20_000 };
const group = (page, name) => page.getByRole('group', { name, exact: true });
const copyOf = async (page) => JSON.stringify(await heldIn(page, 'copy'));

async function reportIncident(page) {
  await page.getByRole('radio', { name: 'Mateo' }).check();
  await field(page, 'Accident or injury').check();
  const now = new Date().toLocaleTimeString('sv', { timeZone: 'America/Chicago' }).slice(0, 5);
  for (const [label, text] of Object.entries({
    'What happened?': 'Fell by the creek.',
    'Time of the incident': now,
    'Time you found out': now,
    'What did you do right away?': 'Ice.',
    'Adults involved': 'None',
  }))
    await field(page, label).fill(text);
  await field(group(page, 'Injury to the child'), 'Low').check();
  await field(group(page, 'Injury to a parent or staff'), 'None').check();
  await field(page, 'DCF').check();
  await field(page, 'Photos').setInputFiles(file('knee.heic', files.heic));
  await expect(button(page, 'Remove knee')).toBeVisible();
  await button(page, 'Submit').tap();
  await expect(page.getByText('This has not been sent yet')).toBeVisible();
}

test.describe('with a portal that stops', () => {
  test.use({ portalOptions: {} });

  test('an own phone opens from a cold start, and its report and photo arrive once, across an upgrade', async ({
    open,
    portal,
  }) => {
    test.slow();
    let page = await openOwnPhone(open);
    const mateo = await portal.childId('Mateo');
    const goOnline = await goOffline(portal);

    page = await coldStart(page, '/');
    await expect(page.getByText(NO_SIGNAL)).toBeVisible();
    await expect(page).toHaveURL('/myprofile');
    await expect(page.getByText(/^As of /)).toBeVisible();
    await page.goto(`/currentchildren/card?child=${mateo}`);
    await expect(page.getByText(/peanut/i).first()).toBeVisible();
    await page.goto('/school');
    await expect(page.getByText('This needs a signal').first()).toBeVisible();
    await page.goto('/form/criticalunusualincidentform');
    await reportIncident(page);

    page = await coldStart(page, '/myprofile');
    await button(page, '1 waiting').tap();
    await expect(link(page.getByRole('alertdialog'), /incident/i)).toBeVisible();
    await expectSound(page);
    await button(page, 'Close').tap();
    const second = await page.context().newPage();
    await second.goto('/myprofile');
    await expect(button(second, '1 waiting')).toBeVisible();

    const posts = [];
    page.context().on('response', (response) => {
      if (response.request().method() === 'POST') posts.push(response.url().split('/').at(-1));
    });
    await goOnline(upgradedBuild(portal.dataDir));
    await Promise.all([page, second].map(noticeSignal));
    await expect.poll(() => heldIn(page, 'outbox'), SLOW).toEqual([]);
    expect(posts).toEqual(['files', 'incidents']);
    expect(
      await portal.query(
        `SELECT jsonb_array_length(answers -> 'photoIds') AS photos FROM forms.forms WHERE answers ->> 'description' LIKE '%creek.'`,
      ),
    ).toEqual([{ photos: 1 }]);
    expect((await heldIn(page, 'files')).filter(({ size }) => size)).toEqual([]);
    await second.close();

    await page.goto('/accountmanage?tab=phone');
    await expect(page.getByText('This phone is ready')).toBeVisible(SLOW);
    const build = () => page.locator('meta[name=build]').getAttribute('content');
    const upgraded = await build();
    await button(page, 'Español').tap();
    await expect(heading(page)).toHaveText('Mi cuenta');
    await expect.poll(() => copyOf(page)).toContain('"language":"es"');
    const answerAgain = await goOffline(portal, { hanging: true });
    page = await coldStart(page, '/forms/milagereimbursment');
    await expect(page.getByText('Sin señal. Guardado en este teléfono')).toBeVisible(SLOW);
    await expect(button(page, /^Enviar$/)).toBeVisible();
    expect(await build()).toBe(upgraded);
    await answerAgain();
  });
});

test("the copy goes at a placement's end, at a lock, after seven days and at logout, and unsent work stays its author's", async ({
  open,
  portal,
}) => {
  test.slow();
  let page = await openOwnPhone(open);
  const context = page.context();
  const [admin, { session }] = [await portal.as('admin'), await portal.as('foster')];
  const cardReads = async () =>
    (
      await portal.query(
        `SELECT FROM shared.audit WHERE action = 'child.read' AND actor_id = $1 AND section = 'cards'`,
        [session.id],
      )
    ).length;
  const reads = await cardReads();
  expect(reads).toBeGreaterThan(0);
  await page.reload();
  await expect(page.getByText('This phone is ready')).toBeVisible();
  expect(await cardReads()).toBe(reads);

  expect(await copyOf(page)).toMatch(/peanut/i);
  await portal.query(
    `UPDATE children.placements SET end_date = current_date - 2 WHERE child_id = $1 AND end_date IS NULL`,
    [await portal.childId('Mateo')],
  );
  await page.reload();
  await expect(page.getByText('This phone is ready')).toBeVisible();
  expect(await copyOf(page)).toContain('/cards');
  expect(await copyOf(page)).not.toMatch(/peanut/i);

  await page.goto('/form/logofdailyevents');
  await expect(field(page, NOTES)).toBeVisible();
  await context.setOffline(true);
  await field(page, NOTES).fill('Written in the valley');
  await button(page, /^Submit$/).tap();
  await expect(page.getByText('This has not been sent yet')).toBeVisible();
  const login = `/providers/${session.providerId}/logins/${session.id}`;
  for (const action of ['lock', 'unlock']) await admin.post(`${login}/${action}`);
  await context.setOffline(false);
  await expect(page.getByText('Something on this device has not been sent')).toBeVisible(SLOW);
  await expect.poll(() => heldIn(page, 'copy')).toEqual([]);

  const logs = () =>
    portal.query(`SELECT FROM forms.forms WHERE answers ->> 'notes' LIKE '%valley'`);
  await page.goto('/');
  await logIn(page, 'kinship');
  await logOut(page);
  await expect(heading(page)).toHaveText('My account');
  expect(await logs()).toHaveLength(0);
  await field(page, 'This is my own phone').check();
  await logIn(page, 'foster');
  await expect.poll(logs).toHaveLength(1);

  await expect.poll(() => copyOf(page), SLOW).toContain('/past-trips');
  await context.setOffline(true);
  await logOut(page);
  await expect(heading(page)).toHaveText('This page did not load');
  expect(await heldIn(page, 'copy')).toEqual([]);
  await context.setOffline(false);
  await expect(heading(page)).toHaveText('My account', SLOW);

  await field(page, 'This is my own phone').check();
  await logIn(page, 'foster');
  await expect.poll(() => copyOf(page), SLOW).toContain('/past-trips');
  await context.setOffline(true);
  await context.clock.setSystemTime(Date.now() + 7.01 * 86_400_000);
  page = await coldStart(page, '/myprofile');
  await expect(heading(page)).toHaveText('This page did not load');
  expect(await heldIn(page, 'copy')).toEqual([]);
});

test("a shared phone keeps the last keystroke and no record, and sends nothing under another's login", async ({
  open,
  portal,
}) => {
  const page = await open('foster', PHONE);
  const context = page.context();
  await page.goto('/secure/myworker');
  await field(page, 'Message').pressSequentially('Last words');
  await page.close();

  const next = await context.newPage();
  await next.goto('/secure/myworker');
  await expect(field(next, 'Message')).toHaveValue('Last words');
  expect(await heldIn(next, 'copy')).toEqual([]);

  await portal.asMember('Samuel Okafor');
  const data = { login: 'samuelokafor', password: DEMO_PASSWORD };
  await context.request.post('/api/session', { data });
  await button(next, 'Send').tap();
  await expect(field(next, 'Message')).toHaveValue('');
  await link(next, 'My account').tap();
  await expect(next.getByText('samuelokafor')).toBeVisible();
  expect(JSON.stringify(await portal.query('SELECT * FROM shared.request_messages'))).not.toContain(
    'Last words',
  );
  expect(JSON.stringify(await heldIn(next, 'outbox'))).toContain('Last words');
});
