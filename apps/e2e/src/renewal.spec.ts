import {
  checklistOf,
  day,
  DEMO_PASSWORD,
  eventually,
  files,
  restartAfterDays,
  unreadOf,
} from '@hearth/testing';
import { button, expect, field, file, heading, link, PHONE, test } from './fixtures';

test.use({ portalOptions: { ownCluster: true } });

const [SOON, EXPIRED] = ['A licensing item expires soon', 'A licensing item has expired'];
const CAR = 'Car insurance';

test('a year later: a lapse and its notices, the warning in matching, and the renewal', async ({
  open,
  portal,
  mail,
}) => {
  const signIn = (login) => portal.visitor().signIn(login, DEMO_PASSWORD);
  const list = checklistOf((await signIn('kinship')).session.providerId);
  let staff = await signIn('field');
  await list.open(staff, 'renewal');
  for (const item of (await list.read(staff)).items)
    await list.record(staff, item, { endDate: day(item.name[0] === CAR ? 335 : 800) });
  await list.recommend(staff, { endDate: day(365) });
  await list.approve(await signIn('supervisor'), { endDate: day(365) });

  /** Nothing but the portal's own chore tells them. */
  async function expectToldAfter(days, titles) {
    await portal.query('DELETE FROM shared.notices');
    await restartAfterDays(portal, days);
    const family = await signIn('kinship');
    const ofLicense = async () =>
      (await unreadOf(family)).filter((title) => /licens/.test(title)).sort();
    await eventually(async () => expect(await ofLicense()).toEqual(titles));
  }
  await expectToldAfter(275, [SOON, 'It is time to renew your license']);
  await expectToldAfter(328, [SOON]);
  await expectToldAfter(336, [EXPIRED]);
  expect((await mail.awaited('linh.nguyen@family.example', EXPIRED)).text).toContain(
    `${CAR} expired`,
  );

  const later = Date.now() + 336 * 86_400_000;
  async function openLater(login) {
    const page = await open(login, PHONE);
    await page.clock.setSystemTime(later);
    return page;
  }
  const worker = await openLater('field');
  async function matchOfHome() {
    await worker.goto(`/children/place?child=${await portal.childId('Jonah')}`);
    const row = worker.getByRole('listitem').filter({ has: button(worker, 'Place here Nguyễn') });
    await row.waitFor();
    return row;
  }
  await expect(await matchOfHome()).toContainText('Checks that have lapsed: 1');

  const family = await openLater('kinship');
  await family.goto('/todo');
  await link(family, /^Renew your license/).tap();
  await expect(heading(family)).toHaveText('Your license');
  await expect(family.getByRole('main')).toContainText('3 are waiting for you');
  await button(family, RegExp(`^${CAR}.*Expired`)).tap();
  await field(family, 'Photos or files').setInputFiles(file('card.pdf', files.pdf));
  await expect(button(family, 'Remove card.pdf')).toBeVisible();
  await button(family, /^Send$/).tap();
  await expect(family.getByRole('region', { name: 'With others' })).toContainText(CAR);

  await worker.goto(`/license/checklist?provider=${list.home.split('/').at(-1)}`);
  await button(worker, RegExp(`^${CAR}`)).tap();
  await button(worker, /^Accept$/).tap();
  await field(worker, 'Completion date').fill(day(335));
  await button(worker, 'Save').tap();
  await expect(worker.getByRole('region', { name: 'On record' })).toContainText('Passed');
  await worker.getByLabel('Close').tap();
  staff = await signIn('field');
  for (const name of ['Renewal application', 'Training hours'])
    await list.record(staff, name, { date: day(335) });
  await worker.reload();
  await button(worker, 'Recommend a license').tap();
  await expect(field(worker, 'Begin date')).toHaveValue(day(366));
  await button(worker.getByRole('dialog'), 'Recommend a license').tap();
  await expect(worker.getByRole('dialog')).toBeHidden();
  await list.approve(await signIn('supervisor'), {
    beginDate: day(366),
    endDate: day(730),
  });

  await family.reload();
  await expect(family.getByText('Your application was approved')).toBeVisible();
  const { items } = await staff.read(`${list.home}/todos`);
  expect(items.filter(({ kind }) => kind === 'licenses')).toEqual([]);
  await expect(await matchOfHome()).not.toContainText('Checks');
});
