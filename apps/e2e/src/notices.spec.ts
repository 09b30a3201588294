import { startPushService } from '@hearth/testing';
import { button, expect, field, link, logOut, PHONE, test } from './fixtures';

const STORM = 'Roads are icing over. Visits tonight are off.';

test('a broadcast rings the bell of a family, and the worker sees that it was read', async ({
  open,
  portal,
}) => {
  await portal.query('DELETE FROM shared.notices');
  const [family, staff] = [await open('foster', PHONE), await open('field')];
  await family.goto('/myprofile');
  await staff.goto('/broadcasts');
  await link(staff, 'New broadcast').click();
  await field(staff, 'Message').fill(STORM);
  await staff.getByLabel('Urgent').check();
  await expect(staff.getByText('Homes that it will reach: 2.')).toBeVisible();
  await staff.locator('summary', { hasText: 'Counties' }).click();
  await field(staff, 'Sedgwick, KS').check();
  await expect(staff.getByText('Homes that it will reach: 1.')).toBeVisible();
  await staff.getByLabel('I have checked').check();
  await button(staff, 'Send').click();
  await expect(staff.getByRole('row', { name: 'Okafor' })).toBeVisible();

  await expect(family.getByRole('alert')).toHaveText(STORM);
  await link(family, 'Notices: 1 unread').click();
  await expect(family.getByRole('listitem').getByText(STORM)).toBeVisible();
  await expect(family.getByRole('link', { name: 'Notices', exact: true })).toBeVisible();
  await staff.reload();
  await expect(staff.getByText(/read it in the portal: 1 of/)).toBeVisible();

  const [{ id }] = (await (await portal.as('foster')).read('/notices')).items;
  await button(staff, 'Take it back').click();
  await button(staff.getByRole('alertdialog'), 'Take it back').click();
  await expect(staff.getByRole('main').getByText('Taken back')).toBeVisible();
  await family.goto(`/notices?open=${id}`);
  await expect(family.getByText('That notice was taken back')).toBeVisible();
});

test('a new family is asked about email, changes its mind, and chooses its kinds and quiet hours', async ({
  open,
  portal,
}) => {
  await portal.query(`UPDATE provider_records.providers SET email_consent_date = NULL;
    UPDATE gateway.users SET chose_channels = false`);
  const page = await open('foster', PHONE);
  await page.goto('/myprofile');
  await button(page, 'No, thanks').click();
  await link(page, 'Set that up').click();
  await button(page, 'Yes, email me').click();
  await expect(page.getByText('Changes saved')).toBeVisible();
  await page.reload();
  const mileage = page.getByRole('group', { name: 'Each step of a mileage claim' });
  await field(mileage, 'Email').uncheck();
  await field(page, 'Quiet from').fill('22:15');
  await button(page, 'Save').click();
  await expect(page.getByText('Changes saved')).toBeVisible();
  expect(await (await portal.as('foster')).read('/account/reminders')).toMatchObject({
    ...{ homeAgrees: true, unwanted: ['mileage'], unwantedPush: [] },
    quietHours: { from: '22:15', until: '08:00' },
  });
  await page.reload();
  await expect(field(mileage, 'Email')).not.toBeChecked();
  await expect(button(page, 'No, thanks')).toBeHidden();
});

test('a push is turned on, shown by the service worker, leads to its record, and ends on logging out', async ({
  open,
  portal,
}) => {
  const service = await startPushService(Number(new URL(portal.settings.PUSH_SERVICES).port));
  const [foster, worker] = [await portal.as('foster'), await portal.as('field')];
  await foster.put('/account/reminders', { quietHours: null });
  const phone = service.newBrowser((await foster.read('/account/reminders')).push.key);
  const page = await open('foster', PHONE, { serviceWorkers: 'allow' });
  // A browser under test has no push service, and shows no notification.
  await page.addInitScript((subscription) => {
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as never;
  }, phone.subscription);
  await page.goto('/accountmanage?tab=reminders');
  await button(page, 'Turn on notifications').click();
  await expect(button(page, 'Turn off notifications')).toBeVisible();

  const [{ id }] = (await worker.read(`${foster.home}/requests?status=open`)).items;
  await worker.post(`${foster.home}/requests/${id}/replies`, {
    id: crypto.randomUUID(),
    text: 'On it',
  });
  await expect.poll(() => phone.received).toHaveLength(1);
  const [pushed] = phone.received;
  const shown = await page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      (data) =>
        new Promise((resolve) => {
          const scope = globalThis as never as {
            registration: object;
            PushEvent: typeof MessageEvent;
          };
          Object.assign(scope.registration, {
            showNotification: async (...given) => resolve(given),
          });
          dispatchEvent(new scope.PushEvent('push', { data }));
        }),
      JSON.stringify(pushed),
    );
  expect(shown).toMatchObject([pushed.title, { data: pushed.url }]);
  await page.goto(pushed.url);
  await expect(page.getByText('On it')).toBeVisible();

  await logOut(page);
  await expect(field(page, 'Password')).toBeVisible();
  expect((await foster.read('/account/reminders')).push.devices).toBe(0);
  await service.stop();
});
