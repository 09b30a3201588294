import { files, upgradedBuild } from '@hearth/testing';
import {
  button,
  expect,
  field,
  file,
  heading,
  link,
  logIn,
  PHONE,
  sendSignIn,
  test,
  TODAY,
} from './fixtures';

test('with the remote down the shell still works, and a retry brings the screen', async ({
  open,
}) => {
  const page = await open();
  await page.route('**/remotes/**', (route) => route.abort());
  await page.goto('/');
  await logIn(page, 'field');
  await expect(heading(page)).toHaveText('This page did not load');
  await link(page, 'Homes').click();
  await link(page, 'All homes').click();
  await link(page, 'Set provider Okafor').click();
  await expect(heading(page)).toHaveText('This page did not load');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Okafor, Grace & Samuel');
});

test('a remote that hangs is given up on, and can be tried again', async ({ open }) => {
  const page = await open('foster');
  await page.clock.install();
  await page.route(/remoteEntry/, () => undefined, { times: 1 });
  const asked = page.waitForRequest(/remoteEntry/);
  await page.goto('/myprofile', { waitUntil: 'commit' });
  await asked;
  await expect(page.getByRole('progressbar').first()).toBeVisible();
  await page.clock.runFor(16_000);
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText(TODAY);
});

test('a screen loads on a retry after the signal dropped halfway through its code', async ({
  open,
}) => {
  const page = await open('foster');
  await page.route(/\/\d+\.\w+\.js$/, (route) => route.abort());
  await page.goto('/address');
  await expect(heading(page)).toHaveText('This page did not load');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Addresses');
});

test('a refused file costs nothing typed, and an iPhone photo is accepted', async ({ open }) => {
  const page = await open('foster', PHONE);
  await page.goto('/secure/myworker');
  await field(page, 'Message').fill('Here is the new lease.');
  for (const [upload, refusal] of [
    [file('lease.pdf', Buffer.alloc(26 * 2 ** 20)), 'larger than 25 MB'],
    [file('lease.pdf', files.program), 'is a program'],
  ]) {
    await field(page, 'Attachments').setInputFiles(upload);
    await expect(page.getByRole('alert')).toContainText(refusal);
    await expect(field(page, 'Message')).toHaveValue('Here is the new lease.');
  }
  await field(page, 'Attachments').setInputFiles(file('IMG_0042.HEIC', files.heic));
  await button(page, 'Send').click();
  await link(page, 'See the conversation').click();
  await expect(link(page, 'IMG_0042.jpg')).toBeVisible();
});

test('typed text outlives a lost signal, a reload and an ended session', async ({
  open,
  portal,
}) => {
  const page = await open('foster', PHONE);
  const text = 'Please add <b>Elm School</b> {{now}}';
  await page.goto('/school');
  await button(page, 'Add new school').click();
  await field(page, 'Description').fill(text);
  await page.context().setOffline(true);
  await button(page, 'Submit').click();
  await expect(page.getByRole('alert')).toContainText('could not reach the portal');
  await page.context().setOffline(false);
  await page.reload();
  await expect(field(page, 'Description')).toHaveValue(text);

  await portal.query('DELETE FROM gateway.sessions');
  await button(page, 'Submit').click();
  await logIn(page, 'foster');
  await button(page, 'Submit').click();
  await expect(page.getByText('Request addition emailed successfully')).toBeVisible();
  await link(page, 'See the request').click();
  await expect(page.getByText(text)).toBeVisible();
});

test("an edit that crosses a colleague's keeps both", async ({ open, portal }) => {
  const [foster, admin] = [await portal.as('foster'), await portal.as('admin')];
  const [school] = (await admin.read(`${foster.home}/schools`)).items;
  const page = await open('field');
  await page.goto(`/school?provider=${foster.session.providerId}&form=edit&row=${school.id}`);
  await field(page, 'District (USD)').fill('260');
  await admin.patch(`${foster.home}/schools/${school.id}`, { version: 1, city: 'Derby' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alertdialog')).toContainText('CityDerby');
  await button(page, 'Continue').click();
  await expect(page.locator(':focus')).toContainText('not saved yet');
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: school.name })).toContainText('260Derby');
});

test.describe('with a tab open across an upgrade', () => {
  test.use({ portalOptions: {} });

  async function upgrade(portal) {
    await portal.running.gateway.stop();
    await portal.start('gateway', upgradedBuild(portal.dataDir));
    await fetch(portal.url, { method: 'HEAD' });
  }

  test('its next screen comes from the new version, and what was typed is still there', async ({
    open,
    portal,
  }) => {
    const page = await open('foster');
    const build = () => page.locator('meta[name=build]').getAttribute('content');
    await page.goto('/secure/myworker');
    await field(page, 'Message').fill('Half a thought');
    const old = await build();
    await upgrade(portal);

    await link(page, 'License and training').click();
    await expect.poll(build).not.toBe(old);
    await expect(heading(page)).toHaveText('License and training');
    await page.goBack();
    await expect(field(page, 'Message')).toHaveValue('Half a thought');
  });

  test('a form whose code is gone opens by itself', async ({ open, portal }) => {
    const page = await open('foster');
    await page.goto('/school');
    await expect(button(page, 'Add new school')).toBeVisible();
    await upgrade(portal);

    const gone = page.waitForResponse(
      (response) => response.url().endsWith('.js') && response.status() === 404,
    );
    await button(page, 'Add new school').click();
    await gone;
    await expect(field(page, 'Description')).toBeVisible();
  });
});

test.describe('with the service in its own process', () => {
  test.use({ portalOptions: { apart: true } });

  test('a screen says that it is down, and recovers', async ({ open, portal }) => {
    const page = await open('foster');
    await portal.running['provider-records'].stop();
    await page.goto('/myprofile');
    await expect(page.getByText('this list may be incomplete')).toBeVisible();
    await link(page, 'Our home').click();
    await link(page, 'Addresses').click();
    await expect(heading(page)).toHaveText('Addresses');
    await expect(page.getByRole('alert')).toContainText('not answering');
    await portal.start('provider-records');
    await button(page, 'Try again').click();
    await expect(page.getByRole('rowheader', { name: 'PO Box 212' })).toBeVisible();

    await portal.running['content-management'].stop();
    const visitor = await open(null, PHONE, { javaScriptEnabled: false });
    await visitor.goto('/whoweare');
    await expect(visitor.getByRole('alert')).toContainText('not answering');
    await link(visitor, 'Log in').click();
    await sendSignIn(visitor, 'foster');
    await expect(visitor).toHaveURL('/myprofile');
  });
});
