import { setTimeout } from 'node:timers/promises';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

function watchPaints() {
  const seen = (window.paints = { largest: 0, shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  observe('largest-contentful-paint', ({ startTime }) => (seen.largest = startTime));
  observe('layout-shift', ({ value }) => (seen.shift += value));
}

/** A page's slow network is not its service worker's, which Playwright cannot reach. */
async function slowWorkers(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'service_worker')) {
    const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
    const calls = [['Network.enable'], ['Network.emulateNetworkConditions', SLOW_4G]];
    for (const [id, [method, params]] of calls.entries()) {
      const message = JSON.stringify({ id, method, params });
      await devtools.send('Target.sendMessageToTarget', { sessionId, message });
    }
  }
}

/** A phone with nothing cached. Its `after` does something, waits until the network is still, and tells what that cost. */
export async function openPhone(browser, url, { cookie, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 360, height: 740 },
    serviceWorkers: 'block',
    ...options,
  });
  const [name, value] = cookie?.split('=') ?? [];
  if (cookie) await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.addInitScript(watchPaints);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');

  let [bytes, moving] = [0, false];
  // How large the editors' own pictures are is up to them.
  const pictures = new Set();
  devtools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (request.url.includes('/content-management/files/')) pictures.add(requestId);
  });
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (!pictures.has(requestId)) bytes += encodedDataLength;
  });
  const noteMoving = () => (moving = true);
  devtools.on('Network.requestWillBeSent', noteMoving).on('Network.dataReceived', noteMoving);

  async function after(action) {
    bytes = 0;
    await action(page);
    do {
      moving = false;
      await setTimeout(1000);
    } while (moving);
    await page.getByRole('heading', { level: 1 }).waitFor();
    return { kilobytes: bytes / 1000, ...(await page.evaluate(() => window.paints)) };
  }

  /** From now on its network is slow 4G, or gone, and its processor `rate` times slower. */
  async function slow({ rate = 1, offline = false } = {}) {
    await context.setOffline(offline);
    await devtools.send('Network.emulateNetworkConditions', { ...SLOW_4G, offline });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    if (options.serviceWorkers && !offline) await slowWorkers(browser);
  }

  async function visit(path) {
    await page.goto('about:blank');
    return after(() => page.goto(path));
  }
  return { page, after, slow, visit, close: () => context.close() };
}
