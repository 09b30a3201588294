import { expect } from './fixtures';

const MOST_STOPS = 120;
const KEYS = /^(Enter|Space|Escape|Arrow\w+)$/;

/** Notes what a screen reader would say by itself: an alert, what is put into a live region that was there before, and text that takes the focus. */
export function listen() {
  const LIVE = '[role=status], [role=log], [aria-live=polite]';
  const known = new WeakSet();
  window.heard = [];
  const hear = (element, node = element) =>
    element && !element.closest('[aria-hidden=true]') && window.heard.push(node.textContent);
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const region = (type === 'characterData' ? target.parentElement : target)?.closest?.(LIVE);
      if (known.has(region))
        for (const node of type === 'characterData' ? [region] : addedNodes) hear(region, node);
    }
    for (const region of document.querySelectorAll(`${LIVE}, [role=alert]`)) {
      if (!known.has(region) && region.role === 'alert') hear(region);
      known.add(region);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
  document.addEventListener('focusin', ({ target }) => {
    if (target.matches('h1, [role=status]')) hear(target);
  });
}

/** Waits for a screen reader to say this, and for the focus to be somewhere to go on from. */
export async function hear(page, words) {
  await expect.poll(() => page.evaluate(() => window.heard.join('\n'))).toMatch(words);
  await page.evaluate(() => (window.heard = []));
  await expect(page.locator('body :focus'), `the focus after "${words}"`).toHaveCount(1);
}

/** The key that leads toward the control, and the present stop if something, such as the bottom bar, lies over it. */
function lookAround(control) {
  const stop = document.activeElement;
  const { left, top, width, height } = stop.getClientRects()[0];
  const shown = [Math.max(top, 0), Math.min(top + height, window.innerHeight)];
  const inSight = [0.1, 0.5].some((share) =>
    stop.contains(
      document.elementFromPoint(left + width / 2, shown[0] + (shown[1] - shown[0]) * share),
    ),
  );
  const isBefore = stop.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
  return {
    key: stop !== control && (isBefore ? 'Shift+Tab' : 'Tab'),
    covered: !inSight && stop.tabIndex >= 0 && stop.outerHTML.slice(0, 200),
  };
}

/** Tabs to the control, with every stop on the way in sight, and then types or presses each of `keys`. */
export async function reach(control, ...keys) {
  const { keyboard } = control.page();
  for (let stops = 0; ; stops++) {
    const { key, covered } = await control.evaluate(lookAround);
    if (stops > 0) expect(covered, 'a stop is covered').toBe(false);
    if (!key) break;
    expect(stops, `Tab never reaches ${control}`).toBeLessThan(MOST_STOPS);
    await keyboard.press(key);
  }
  for (const key of keys) await (KEYS.test(key) ? keyboard.press(key) : keyboard.type(key));
}

export async function attach(control, file) {
  const chooser = control.page().waitForEvent('filechooser');
  await reach(control, 'Space');
  await (await chooser).setFiles(file);
}
