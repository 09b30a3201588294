import { readFile } from 'node:fs/promises';
import { dateIn } from '@hearth/contracts';
import { allRoutes } from '@hearth/domains';
import { FIRST_ADMIN, pdfText } from '@hearth/testing';
import Papa from 'papaparse';
import { emptyPortal, SAMPLE_WORDS, setUpTexasAgency, TEXAS_AGENCY } from './first-run';
import { button, expect, field, heading, link, test } from './fixtures';
import { coldStart, goOffline, makeOwn, noticeSignal } from './own-phone';
import { expectSound, follow, isSettled } from './soundness';
import { addHomeInElPaso, buildMonthlyCheck, inviteInes } from './texas';

test.use(emptyPortal);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

test('a Texas agency makes an empty portal its own', async ({ open, portal, mail }) => {
  test.slow();
  const page = await open();
  await setUpTexasAgency(page, portal, async (step) => {
    await expectSound(page);
    if (step !== 'Your logo and color') return;
    await link(page, 'Finish later').click();
    await link(page, 'Finish setting up the portal').click();
    await expect(field(page, 'Color')).toHaveValue('#1d4e89');
  });
  await link(page, 'Import the homes').click();
  await expect(heading(page)).toHaveText('Import and export');

  await test.step('its color is there before the portal has answered', async () => {
    const visitor = await open();
    await visitor.route('**/api/portal', () => undefined);
    await visitor.goto('/');
    await expect(button(visitor, /^Login$/)).toHaveCSS('background-color', 'rgb(29, 78, 137)');
    const manifest = await visitor.request.get('/manifest.webmanifest');
    expect(await manifest.json()).toMatchObject({ theme_color: '#1D4E89', display: 'standalone' });
  });

  const homeId = await addHomeInElPaso(page);
  let phone = await inviteInes(page, open, mail);
  await buildMonthlyCheck(page, dateIn('America/Denver'));

  await test.step('the family fills the form in with no signal', async () => {
    await makeOwn(phone);
    const goOnline = await goOffline(portal);
    phone = await coldStart(phone, '/myprofile');
    await link(phone, /Fill in: Smoke alarm check/).tap();
    await expect(field(phone, 'What needs fixing?')).toBeHidden();
    await field(phone, 'No').check();
    await field(phone, 'What needs fixing?').fill('=The hall alarm');
    await button(phone, 'Submit').tap();
    await expect(phone.getByText('This has not been sent yet')).toBeVisible();
    await goOnline();
    await noticeSignal(phone);
    await expect(phone.getByText(/Your reference number is F-/)).toBeVisible({ timeout: 30_000 });
    await link(phone, 'See the form').tap();
    await expect(phone.getByText(/ M[SD]T$/)).toBeVisible();
  });

  await test.step('staff export the answers', async () => {
    await page.reload();
    await expect(page.getByText('Owed now: 0.')).toBeVisible();
    await page.getByRole('tab', { name: 'Answers' }).click();
    expect(
      Papa.parse(String(await downloaded(page, 'Download as CSV')).trim(), { header: true }).data,
    ).toMatchObject([
      {
        Home: 'Baca, Inés',
        'Did every alarm sound?': 'No',
        'What needs fixing?': "'=The hall alarm",
      },
    ]);
  });

  await test.step("no screen, mail or PDF has the sample agency's words", async () => {
    const pdf = pdfText(await downloaded(phone, 'PDF'));
    expect(pdf).toContain(TEXAS_AGENCY);
    await mail.awaited(FIRST_ADMIN.email, TEXAS_AGENCY);
    const blanks = ['incidents', 'assessments'].map(async (kind) =>
      pdfText(await (await page.request.get(`/api/forms/blank/${kind}`)).body()),
    );
    const mails = mail.received.map(({ subject, text }) => subject + text);
    expect([pdf, ...(await Promise.all(blanks)), ...mails].join()).not.toMatch(SAMPLE_WORDS);
    const paths = allRoutes.map(({ path }) => path).filter((path) => !/:|demo/.test(path));
    for (const path of paths) {
      await follow(page, `${path}?provider=${homeId}`);
      await page.waitForFunction(isSettled);
      const shown = await page.evaluate(() => document.title + document.body.innerText);
      expect.soft(shown, path).not.toMatch(SAMPLE_WORDS);
    }
  });
});
