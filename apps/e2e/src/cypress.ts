import { expect } from './fixtures';

/**
 * Runs a Cypress spec, as it is written, on a Playwright page. Like Cypress, it first queues the
 * commands. It knows only those that the smoke test uses, and any other fails.
 */
export async function replay(page, env, loadSpec) {
  let queue = [];
  const later = (command) => void queue.push(command);
  /** What a callback queues runs before whatever was queued after that callback. */
  async function runQueued(callback) {
    queue = [];
    callback();
    for (const command of queue) await command();
  }

  function subject(locator) {
    let exists = true;
    later(() => (exists ? expect(locator.first()).toBeAttached() : expect(locator).toHaveCount(0)));
    return {
      type: (text) => later(() => locator.pressSequentially(text)),
      click: () => later(() => locator.click()),
      should(chainer) {
        expect(chainer).toBe('not.exist');
        exists = false;
      },
    };
  }
  const cy = {
    request: (url) => later(async () => expect(await page.request.get(url)).toBeOK()),
    visit: (url) => later(async () => expect((await page.goto(url)).ok()).toBe(true)),
    get: (selector) => subject(page.locator(selector)),
    // The first that has the text, in this letter case.
    contains: (selector, text) =>
      subject(page.locator(selector, { hasText: RegExp(text) }).first()),
    env: (names) => ({
      then: (use) =>
        later(() => runQueued(() => use(Object.fromEntries(names.map((one) => [one, env[one]]))))),
    }),
  };

  const tests = [];
  Object.assign(globalThis, { cy, it: (_title, test) => tests.push(test) });
  await loadSpec();
  expect(tests).toHaveLength(1);
  await runQueued(tests[0]);
}
