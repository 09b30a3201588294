import { DEMO_PASSWORD } from '@hearth/testing';
import { TOTP } from 'otpauth';
import { button, expect, field, heading, link, logIn, PHONE, test, TODAY } from './fixtures';
import { heldIn } from './own-phone';
import { expectSound } from './soundness';

const OWN = 'lantern-path-7';
const inDialog = (page, name) => button(page.getByRole('alertdialog'), name);

async function choosePassword(page, confirmation = OWN) {
  await field(page, 'New password').fill(OWN);
  await field(page, 'Confirm password').fill(confirmation);
  await page.keyboard.press('Enter');
}

async function loginsOfFoster(open, portal) {
  const page = await open('adminstaff');
  await page.goto(
    `/managementcenter/edit?provider=${(await portal.as('foster')).session.providerId}`,
  );
  return page;
}

test('an invitation leads to a first sign-in', async ({ open, mail }) => {
  const worker = await open('field');
  await worker.goto('/managementcenter/provider');
  await link(worker, 'Select provider Brandt').click();
  await button(worker, 'Create a login Heidi').click();
  await expect(field(worker, 'Email address')).toHaveValue('heidi.brandt@family.example');
  await button(worker, 'Create user').click();
  await expect(worker.getByText('Invited', { exact: true })).toBeVisible();

  const family = await open(null, PHONE);
  const path = await mail.linkTo('heidi.brandt@family.example', 'Your invitation');
  await family.goto(path);
  await choosePassword(family, 'another-1');
  await expect(family.getByRole('alert')).toHaveText('Passwords should be the same');
  await choosePassword(family);
  await expect(family.getByText('Your password is saved. Please log in.')).toBeVisible();
  await expect(field(family, 'Username')).toHaveValue('heidi.brandt');
  await logIn(family, 'Heidi.Brandt', OWN);
  await expect(heading(family)).toHaveText(TODAY);
  await expect(family.getByRole('main')).toContainText('Brandt, Heidi & Paul');
  await family.goto(path);
  await expect(family.getByRole('alert')).toContainText('link has expired');
  await expect(family.getByRole('alert')).toContainText('Heidi Brandt is logged in here');
  await expect(family).toHaveURL('/index');
  await link(family, 'Get a new link').click();
  await expect(heading(family)).toHaveText('Forgot your password?');
});

test('a forgotten password is reset by a mailed link', async ({ open, mail }) => {
  const page = await open(null, PHONE);
  await page.goto('/');
  await link(page, 'Forgot your password?').click();
  await field(page, 'Email address').fill(' Grace.Okafor@family.example');
  await button(page, 'Send the link').click();
  await expect(page.getByText('Password change request sent')).toBeVisible();
  await page.goto(await mail.linkTo('grace.okafor@family.example', 'Reset your password'));
  await choosePassword(page);
  await logIn(page, 'foster', OWN);
  await expect(heading(page)).toHaveText(TODAY);
});

test('a temporary password opens nothing but the forced change', async ({ open, portal }) => {
  const staff = await loginsOfFoster(open, portal);
  await button(staff, 'Issue temporary password').click();
  await inDialog(staff, 'Issue temporary password').click();
  const temporary = await staff.locator('code').innerText();

  const family = await open(null, PHONE);
  await family.goto('/address');
  await logIn(family, 'foster', temporary);
  await expect(family).toHaveURL('/enforce-password-change');
  await expectSound(family);
  await link(family, 'Learn more').click();
  await expect(heading(family)).toHaveText('Who we are');
  await family.goto('/address');
  await expect(family).toHaveURL('/enforce-password-change');
  await choosePassword(family);
  await expect(
    family.getByText('Password changed successfully, please log in again'),
  ).toBeVisible();
  await logIn(family, 'foster', OWN);
  await expect(heading(family)).toHaveText(TODAY);
});

test('a lock ends a live session, and after the unlock the typed text is still there', async ({
  open,
  portal,
}) => {
  const family = await open('foster', PHONE);
  await family.goto('/secure/myworker');
  await field(family, 'Message').fill('Half a thought');
  const staff = await loginsOfFoster(open, portal);
  await button(staff, 'Lock').click();
  await inDialog(staff, 'Lock').click();
  await expect(button(staff, 'Unlock')).toBeVisible();

  await button(family, 'Send').click();
  await logIn(family, 'foster');
  await expect(family.getByRole('alert')).toContainText('locked');
  await button(staff, 'Unlock').click();
  await expect(staff.getByText('Unlocked')).toBeVisible();
  await logIn(family, 'foster');
  await expect(field(family, 'Message')).toHaveValue('Half a thought');
});

test('an Admin makes two-step sign-in compulsory, sets it up and signs in with it', async ({
  open,
}) => {
  const page = await open('admin');
  await page.goto('/admin/settings?form=edit');
  await field(page, 'Staff must use two-step sign-in').check();
  await button(page, 'Save').click();
  await expect(heading(page)).toHaveText('Set up two-step sign-in');
  await field(page, 'Current password').fill(DEMO_PASSWORD);
  await button(page, 'Set up two-step').click();
  const app = new TOTP({ secret: (await page.locator('code').innerText()).replaceAll(' ', '') });
  await field(page, 'Code from the app').fill(app.generate());
  await button(page, 'Turn on').click();
  await expect(
    page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem'),
  ).toHaveCount(10);
  await button(page, 'I have saved them').click();
  await expect(heading(page)).toHaveText('My day');

  await button(page, 'Log out').click();
  await logIn(page, 'admin');
  await field(page, 'Code from the app').fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('My day');
});

test('an idle session warns first, and logging out clears every tab', async ({ open, portal }) => {
  const page = await open('foster');
  await page.goto('/secure/myworker');
  await field(page, 'Message').fill('Private');
  await portal.query(`UPDATE gateway.sessions SET last_seen_at = now() - interval '57 minutes'`);
  await page.clock.setFixedTime(Date.now() + 10_000);
  await page.route(/\/api\/(?!session\/clock)/, (route) => route.abort());
  await page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expect(page.getByRole('alertdialog')).toContainText('we log you out in 3 minutes');
  await page.unrouteAll();
  await button(page, 'Stay logged in').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();

  const other = await page.context().newPage();
  await other.goto('/myprofile');
  await button(other, 'Log out').click();
  await expect(link(other.getByRole('alertdialog'), 'Contact my worker')).toBeVisible();
  await other.goto('/school?form=addition');
  await field(other, 'Description').fill('Typed since');
  await button(page, 'Log out').click();
  await expect(page.getByRole('alertdialog').getByRole('link')).toHaveText([
    'Contact my worker',
    'Schools',
  ]);
  await button(page, 'Discard and log out').click();
  await expect(heading(other)).toHaveText('My account');
  expect(await heldIn(other, 'outbox')).toEqual([]);
});

test('an Admin invites a colleague, and hands them the homes of a worker who leaves', async ({
  open,
  mail,
  portal,
}) => {
  const page = await open('admin');
  await page.goto('/admin/staff?form=add');
  await field(page.getByRole('dialog'), 'Name').fill('Noor Haddad');
  await field(page, 'Username').fill('noor');
  await field(page, 'Email address').fill('noor@agency.example');
  await field(page, 'Field staff').check();
  await button(page, 'Send the invitation').click();
  await mail.awaited('noor@agency.example', 'Your invitation');

  await link(page, 'Administration').click();
  await link(page, 'Caseloads').click();
  await button(page, 'Hand over homes Dana').click();
  await field(page, 'New worker').selectOption({ label: 'Noor Haddad' });
  await button(page.getByRole('dialog'), 'Hand over').click();
  await expect(page.getByRole('row', { name: 'Noor Haddad' })).toContainText('3');
  const foster = await portal.as('foster');
  expect((await foster.read(`${foster.home}/profile`)).worker.name).toBe('Noor Haddad');
});

test('a refused invitation says so, and a corrected address is offered a new one', async ({
  open,
  mail,
}) => {
  mail.unknown.add('heidi@famly.example');
  const page = await open('field', PHONE);
  await page.goto('/managementcenter/provider');
  await link(page, 'Select provider Brandt').click();
  await button(page, 'Create a login Heidi').click();
  await field(page, 'Email address').fill('heidi@famly.example');
  await button(page, 'Create user').click();
  await expect(page.getByText('the mail server refused it')).toBeVisible();
  await expect(page.getByText('Invitation sent')).toBeHidden();
  await expectSound(page);

  await button(page, 'Edit Heidi').click();
  await field(page, 'Email address').fill('heidi@family.example');
  await button(page, 'Save').click();
  await button(page, /^Send the invitation$/).click();
  await expect(page.getByText('Invitation sent to heidi@family.example')).toBeVisible();
});

test("someone else's password link logs out whoever is logged in", async ({
  open,
  mail,
  portal,
}) => {
  await portal.visitor().post('/password/forgot', { email: 'grace.okafor@family.example' });
  const page = await open('kinship');
  await page.goto(await mail.linkTo('grace.okafor@family.example', 'Reset your password'));
  await expect(page.getByText('Linh Nguyễn has been logged out')).toBeVisible();
  expect((await page.request.get('/api/session')).status()).toBe(401);
  await choosePassword(page);
  await expect(field(page, 'Username')).toHaveValue('foster');
});
