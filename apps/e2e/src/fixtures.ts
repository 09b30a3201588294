import { AxeBuilder } from '@axe-core/playwright';
import { DEMO_PASSWORD, startMailServer, startPortal } from '@hearth/testing';
import { test as base, expect } from '@playwright/test';

export { expect };
export const PHONE = 360;
export const DESKTOP = 1280;

export const test = base.extend({
  /** For `startPortal`. */
  portalOptions: [{}, { option: true }],

  async mail({ browserName: _ }, provide) {
    const mail = await startMailServer();
    await provide(mail);
    await mail.stop();
  },

  /** Each test has a new portal, so none depends on another. */
  async portal({ portalOptions, mail }, provide) {
    const portal = await startPortal({ ...portalOptions, settings: { SMTP_URL: mail.url } });
    await provide(portal);
    await portal.stop();
  },

  /** Opens a browser for one person. A script error, a CSP violation or a call to another host fails the test. */
  async open({ browser, portal }, provide) {
    const [contexts, faults] = [[], []];
    await provide(async (login, width = DESKTOP) => {
      const context = await browser.newContext({
        baseURL: portal.url,
        viewport: { width, height: 760 },
        hasTouch: width === PHONE,
      });
      contexts.push(context);
      await context.exposeFunction('reportFault', (fault) => faults.push(fault));
      await context.addInitScript(() =>
        document.addEventListener('securitypolicyviolation', (event) =>
          window.reportFault(`${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      context.on('weberror', (failure) => faults.push(failure.error().message));
      context.on('request', (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(portal.url))
          faults.push(request.url());
      });
      if (login)
        await context.request.post('/api/session', { data: { login, password: DEMO_PASSWORD } });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name });
export const link = (page, name) => page.getByRole('link', { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export async function logIn(page, login, password = DEMO_PASSWORD) {
  await field(page, 'Username').fill(login);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

/** What holds for every screen, once it has loaded. */
export async function expectSound(page) {
  const where = page.url();
  await expect(page.locator('h1'), where).toHaveCount(1);
  await expect(page.getByRole('progressbar'), where).toHaveCount(0);
  await expect(page, where).toHaveTitle(/. · Hearth$/);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(button(page, 'Try again'), where).toHaveCount(0);

  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    )
    .toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - window.innerWidth,
  );
  expect.soft(overflow, `${where} scrolls sideways`).toBeLessThanOrEqual(0);
}
