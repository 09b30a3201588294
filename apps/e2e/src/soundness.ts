import { spanish } from '@hearth/domains/spanish';
import axe from 'axe-core';
import { button, DESKTOP, expect, PHONE } from './fixtures';

const look = () =>
  window.axe
    .run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .then(({ violations }) => [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(document.documentElement.scrollWidth > window.innerWidth ? ['scrolls sideways'] : []),
      ...[
        ...document.querySelectorAll(
          'input:not([hidden]), select, textarea, [contenteditable=true]',
        ),
      ]
        .filter((one) => !['checkbox', 'radio', 'file', 'color'].includes(one.type))
        .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 16)
        .map((one) => `an iPhone zooms in on ${one.outerHTML}`),
    ]);

export const isSettled = () =>
  document.querySelector('h1') &&
  !document.querySelector('[role=progressbar]') &&
  document.getAnimations().length === 0;

/** What holds for every screen once it has loaded, on a phone in the dark and on a desktop in the light. */
export async function expectSound(page) {
  const where = page.url();
  const size = page.viewportSize();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const width of [size.width, size.width === PHONE ? DESKTOP : PHONE]) {
    await page.setViewportSize({ ...size, width });
    await page.emulateMedia({ colorScheme: width === PHONE ? 'dark' : 'light' });
    // Scrolled, the header would cover whatever happens to lie under it.
    await page.evaluate(() => window.scrollTo(0, 0));
    await page.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    );
    await page.waitForFunction(isSettled);
    expect.soft(await page.evaluate(look), `${where} at ${width} px`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('h1'), where).toHaveCount(1);
  await expect(page, where).toHaveTitle(/. · Hearth$/);
  await expect(button(page, RegExp(`Try again|${spanish['Try again']}`)), where).toHaveCount(0);
}

/** Opens a screen as a link does, which spares loading the portal and axe again. */
export async function follow(page, path, notFound = 'Page not found') {
  if (page.url() === 'about:blank') await page.goto('/nowhere');
  const show = (to) =>
    page.evaluate((address) => {
      window.history.pushState(null, '', address);
      window.dispatchEvent(new PopStateEvent('popstate'));
    }, to);
  await show('/nowhere');
  await page.waitForFunction((title) => document.title.startsWith(title), notFound);
  await show(path);
  await page.waitForFunction((title) => !document.title.startsWith(title), notFound);
}
