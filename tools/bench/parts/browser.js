import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { withAgency } from '../deployment.js';
import { figure, interleave } from '../figures.js';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** A screen of each remote but the one that has /myprofile. */
const REMOTES = {
  'provider-records': '/ourhome',
  forms: '/lodes',
  agreements: '/placementagreement',
  'content-management': '/index',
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

/** A phone with nothing cached. Its `after` does something, waits until the network is still, and tells what that cost. */
async function openPhone(browser, { url }, person) {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 360, height: 740 },
    serviceWorkers: 'block',
  });
  const [name, value] = person?.cookie.split('=') ?? [];
  if (person) await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.addInitScript(watchPaints);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);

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
  return { after, close: () => context.close() };
}

async function visitTwice(phone, path) {
  const cold = await phone.after((page) => page.goto(path));
  const again = await phone.after(async (page) => {
    await page.goto('about:blank');
    await page.goto(path);
  });
  await phone.close();
  return { cold, again };
}

async function moveTo(phone, path) {
  await phone.after((page) => page.goto('/myprofile'));
  const { kilobytes } = await phone.after((page) =>
    page.evaluate((to) => {
      window.history.pushState(null, '', to);
      window.dispatchEvent(new PopStateEvent('popstate'));
    }, path),
  );
  await phone.close();
  return kilobytes;
}

function pageFigures(name, visits, kilobytes, seconds) {
  const each = (read) => visits.map(read);
  return [
    figure(
      `${name}, cold`,
      each(({ cold }) => cold.kilobytes),
      'KB',
      { atMost: kilobytes },
    ),
    figure(
      `${name}, cold: largest paint`,
      each(({ cold }) => cold.largest / 1000),
      's',
      { atMost: seconds },
    ),
    figure(
      `${name}, cold: layout shift`,
      each(({ cold }) => cold.shift),
      '',
      { atMost: 0.05 },
    ),
    figure(
      `${name}, again: largest paint`,
      each(({ again }) => again.largest / 1000),
      's',
      { atMost: 1 },
    ),
  ];
}

async function measure(browser, agency, rounds) {
  const [family] = agency.people.family;
  const phone = (person) => openPhone(browser, agency, person);
  const moves = Object.entries(REMOTES).map(([remote, path]) => [
    remote,
    async () => moveTo(await phone(family), path),
  ]);
  const { signIn, profile, ...moved } = await interleave(rounds, {
    signIn: async () => visitTwice(await phone(), '/'),
    profile: async () => visitTwice(await phone(family), '/myprofile'),
    ...Object.fromEntries(moves),
  });
  return [
    ...pageFigures('Sign-in page', signIn, 260, 2),
    ...pageFigures('/myprofile', profile, 350, 2.5),
    ...Object.entries(moved).map(([remote, sizes]) =>
      figure(`From there to ${REMOTES[remote]}`, sizes, 'KB', { atMost: 60 }),
    ),
  ];
}

export const title = 'A phone on slow 4G';

export async function run({ large, rounds }) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return withAgency(large, (agency) => measure(browser, agency, rounds)).finally(() =>
    browser.close(),
  );
}
