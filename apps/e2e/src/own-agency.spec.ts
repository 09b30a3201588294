import { allRoutes } from '@hearth/domains';
import { FIRST_ADMIN } from '@hearth/testing';
import { emptyPortal, SAMPLE_WORDS, setUpTexasAgency, TEXAS_AGENCY } from './first-run';
import { button, expect, field, heading, link, test } from './fixtures';
import { expectSound, follow, isSettled } from './soundness';

test.use(emptyPortal);

test('a Texas agency makes an empty portal its own', async ({ open, portal, mail }) => {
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

  await test.step("no screen or mail has the sample agency's words", async () => {
    const { subject, text } = await mail.awaited(FIRST_ADMIN.email, TEXAS_AGENCY);
    expect(subject + text).not.toMatch(SAMPLE_WORDS);
    const home = {
      id: crypto.randomUUID(),
      number: '1',
      name: 'Ruiz',
      type: 'Foster Home',
      state: 'TX',
    };
    await expect(
      await page.request.post('/api/provider-records/providers', { data: home }),
    ).toBeOK();
    const paths = allRoutes.map(({ path }) => path).filter((path) => !/:|demo/.test(path));
    for (const path of paths) {
      await follow(page, `${path}?provider=${home.id}`);
      await page.waitForFunction(isSettled);
      const shown = await page.evaluate(() => document.title + document.body.innerText);
      expect.soft(shown, path).not.toMatch(SAMPLE_WORDS);
    }
  });
});
