import { borrowPortal, DEMO_PASSWORD, startMailServer, startPortal } from '@hearth/testing';
import { test as base, expect } from '@playwright/test';

export { expect };
/** For what an import's thread answers. It runs at a low priority, so it starts slowly while other tests fill the cores. */
export const expectOfImport = expect.configure({ timeout: 90_000 });
export const PHONE = 360;
/** The heading of a family's first screen. */
export const TODAY = /day (morning|afternoon|evening)$/;
export const DESKTOP = 1280;

export const test = base.extend({
  /** For `startPortal`, where the shared demo will not do. */
  portalOptions: [undefined, { option: true }],

  mail: ({ portal }, provide) => provide(portal.mail),

  /** Each test starts from the seeded data, so none depends on another. */
  async portal({ portalOptions }, provide) {
    const mail = portalOptions && (await startMailServer());
    const portal = portalOptions
      ? { mail, ...(await startPortal({ ...portalOptions, settings: { SMTP_URL: mail.url } })) }
      : await borrowPortal();
    await provide(portal);
    await portal.stop();
    await mail?.stop();
  },

  /** Opens a browser for one person. A script error, a CSP violation or a call to another host fails the test. */
  async open({ browser, portal }, provide) {
    const [contexts, faults] = [[], []];
    const ours = [portal.url, ...(portal.provider ? [portal.provider.url] : [])];
    await provide(async (login, width = DESKTOP, options = {}) => {
      const context = await browser.newContext({
        baseURL: portal.url,
        viewport: { width, height: 760 },
        hasTouch: width === PHONE,
        // A test could not cut off a file that the service worker fetches.
        serviceWorkers: 'block',
        ...options,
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
        const url = request.url();
        if (/^http/.test(url) && !ours.some((one) => url.startsWith(one))) faults.push(url);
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

/** Sends the sign-in form as it is, whether the application has taken over the HTML or not. */
export async function sendSignIn(page, login, password = DEMO_PASSWORD) {
  await field(page, 'Username').fill(login);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

/** On a phone, it is behind the account button. */
export async function logOut(page) {
  if (page.viewportSize().width === PHONE) await link(page, 'My account').click();
  await button(page, 'Log out').click();
}

export async function logIn(page, login, password = DEMO_PASSWORD) {
  // The HTML has a link in its place.
  await button(page, 'Español').waitFor();
  await sendSignIn(page, login, password);
}
