import { hasKeptBuild, withoutVisits } from '@hearth/testing';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { coldStart, goOffline, heldIn, noticeSignal } from './own-phone';
import { expectSound } from './soundness';

test.use({ portalOptions: {} });

const choose = (page, question, answer) =>
  page.getByRole('group', { name: question }).last().getByLabel(answer, { exact: true }).check();

test('a visit is written with no signal, returned, corrected and approved, and is then in the timeline, the figure and the packet', async ({
  open,
  portal,
}) => {
  await withoutVisits(portal);
  const { providerId } = (await portal.as('foster')).session;
  let phone = await open('field', PHONE, { serviceWorkers: 'allow' });
  await phone.goto(`/myprofile?provider=${providerId}`);
  await expect(link(phone, /Monthly visit/)).toContainText('Not yet');
  await expect.poll(() => phone.evaluate(hasKeptBuild), { timeout: 30_000 }).toBe(true);
  await expect
    .poll(async () => (await heldIn(phone, 'copy')).map(({ key }) => JSON.parse(key)[0]).sort())
    .toEqual(['/api/forms/roster', '/api/portal', 'session']);

  const comeBack = await goOffline(portal);
  phone = await coldStart(phone, '/');
  await link(phone, 'Record a visit').first().tap();
  await link(phone, /Okafor/).tap();
  await field(phone, 'Length in minutes').fill('55');
  await choose(phone, 'Announced or not', 'Unannounced');
  await choose(phone, 'Adults of the home', 'Grace Okafor');
  await choose(phone, 'Mateo Rivera', 'Seen alone');
  for (const answer of await field(phone, 'In order').all()) await answer.check();
  await field(phone, 'What you saw and talked about').fill('Mateo showed me his bike.');
  await button(phone, 'Add follow-up').tap();
  await field(phone, 'What is to be done').fill('Bring a helmet');
  await choose(phone, 'Who does it', 'Dana Whitfield');
  await field(phone, 'Due').fill(await field(phone, 'Date').inputValue());
  await field(phone, "Worker's signature").fill('Dana Whitfield');
  await button(phone, 'Submit').tap();
  await expect(phone.getByText('Say whether you saw Sofía Rivera')).toBeVisible();
  await expectSound(phone);
  await choose(phone, 'Sofía Rivera', 'Seen alone');
  await button(phone, 'Submit').tap();
  await expect(phone.getByText('This has not been sent yet.')).toBeVisible();

  await comeBack();
  await noticeSignal(phone);
  await expect(phone.getByText(/Sent. Your reference number is V-\d+/)).toBeVisible();
  await expect.poll(() => heldIn(phone, 'outbox')).toEqual([]);

  const desk = await open('supervisor');
  const decide = async () => {
    await desk.goto('/workqueue?tab=visits');
    await link(desk, /Approve visit/).click();
  };
  await decide();
  await button(desk, 'Return it').click();
  await field(desk, 'What should be changed?').fill('Say how Sofía is.');
  await desk.getByRole('dialog').getByRole('button', { name: 'Return it' }).click();
  await expect(link(desk, 'Correct it')).toBeVisible();

  await phone.goto('/workqueue?tab=visits');
  await link(phone, /Correct visit/).tap();
  await expect(phone.getByText('Say how Sofía is.')).toBeVisible();
  const narrative = field(phone, 'What you saw and talked about');
  await expect(narrative).toHaveValue('Mateo showed me his bike.');
  await narrative.fill('Mateo showed me his bike. Sofía sleeps well.');
  await field(phone, "Worker's signature").fill('Dana Whitfield');
  await button(phone, 'Submit').tap();
  await link(phone, 'See the form').tap();
  await expect(phone.getByText('Sofía sleeps well.')).toBeVisible();

  await decide();
  await button(desk, 'Approve').click();
  await expect(desk.getByText('Approved by')).toBeVisible();
  await expectSound(desk);
  const reference = (await heading(desk).textContent()).split(' ')[1];

  await phone.goto(`/myprofile?provider=${providerId}`);
  await expect(link(phone, /Visit, approved/)).toContainText('Mateo Rivera, Sofía Rivera');
  await expect(link(phone, /Monthly visit/)).toContainText('Done');
  await desk.goto('/reports?figure=visits-on-time');
  await expect(desk.getByText(/Mateo Rivera, seen/)).toBeVisible();
  await desk.goto(`/reports/packet?provider=${providerId}`);
  await expect(link(desk, `Visit ${reference}`)).toBeVisible();
});
