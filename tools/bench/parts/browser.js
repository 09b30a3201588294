import { chromium, expect } from '@playwright/test';
import { DEMO_PASSWORD, hasKeptBuild } from '../../testing/index.ts';
import { withDemos } from '../demos.js';
import { figure, interleave, ratios } from '../figures.js';
import { openPhone } from '../phone.js';

const TODAY = '/myprofile';
const PROCESSORS = { 1: '', 4: ', processor slowed 4 times' };

/** A visitor's pages are held to half the other build's time. */
const PAGES = [
  { name: 'Sign-in page', path: '/', kilobytes: 260, seconds: 2 },
  { name: '/whoweare', path: '/whoweare', seconds: 2 },
  { name: '/index', path: '/index' },
  { name: TODAY, path: TODAY, kilobytes: 350, seconds: 2.5, signedIn: true },
];

/** A screen of each remote but the one that has /myprofile. */
const REMOTES = {
  'provider-records': '/ourhome',
  forms: '/lodes',
  agreements: '/placementagreement',
  'content-management': '/index',
};

/** Opens a phone, has it do some work, and closes it. */
async function onPhone(browser, { url }, options, work) {
  const phone = await openPhone(browser, url, options);
  return work(phone).finally(phone.close);
}

/** What must arrive before a visitor can read a page and leave it by a link. That is with no script, and no font. */
async function weighUsable(phone, path) {
  await phone.page.route(/\.(js|woff2)(\?|$)/, (route) => route.abort());
  const { kilobytes } = await phone.visit(path);
  await phone.page.getByRole('link', { name: 'Newsroom' }).waitFor();
  return kilobytes;
}

async function visitTwice(phone, path, rate) {
  await phone.slow({ rate });
  const cold = await phone.visit(path);
  return { ...cold, again: rate === 1 && (await phone.visit(path)).largest };
}

/** Today's largest paints on a phone that has been there before, and is marked as a family's own if the build knows of that. */
async function returnToToday(phone) {
  const { page } = phone;
  const data = { login: 'foster', password: DEMO_PASSWORD, ownDevice: true };
  const { ownDevice } = await (await page.request.post('/api/session', { data })).json();
  await phone.visit(TODAY);
  if (ownDevice)
    await expect.poll(() => page.evaluate(hasKeptBuild), { timeout: 60_000 }).toBe(true);
  // A browser keeps a script's compiled code only once it has run it twice.
  await phone.visit(TODAY);
  const paints = {};
  for (const offline of ownDevice ? [false, true] : [false]) {
    for (const rate of Object.keys(PROCESSORS)) {
      await phone.slow({ rate: Number(rate), offline });
      paints[`${offline} ${rate}`] = (await phone.visit(TODAY)).largest;
      if (ownDevice) await page.getByRole('heading', { name: 'To do' }).waitFor();
    }
  }
  return paints;
}

async function moveTo(phone, path) {
  await phone.visit(TODAY);
  const { kilobytes } = await phone.after((page) =>
    page.evaluate((to) => {
      window.history.pushState(null, '', to);
      window.dispatchEvent(new PopStateEvent('popstate'));
    }, path),
  );
  return kilobytes;
}

/** A paint in milliseconds and, if there is another build, that one's and the ratio. */
function paintFigures(what, ours, theirs, { seconds, ratio }) {
  const inSeconds = (times) => times.map((time) => time / 1000);
  return [
    figure(what, inSeconds(ours), 's', { atMost: seconds }),
    ...(theirs
      ? [
          figure('  the other build', inSeconds(theirs), 's'),
          figure('  of the other build', ratios(ours, theirs), '', { atMost: ratio }),
        ]
      : []),
  ];
}

async function measure(browser, demos, rounds) {
  const asFamily = ({ family }) => ({ cookie: family.cookie });
  /** Each build's results, by its name. */
  const ofEach = (optionsOf, work) =>
    interleave(
      rounds,
      Object.fromEntries(
        Object.entries(demos).map(([name, demo]) => [
          name,
          () => onPhone(browser, demo, optionsOf(demo), work),
        ]),
      ),
    );
  const ofOurs = async (options, work) =>
    (await interleave(rounds, { ours: () => onPhone(browser, demos.ours, options, work) })).ours;
  const each = (results, name) => results?.map((result) => result[name]);
  const rows = [];

  for (const { name, path, kilobytes, seconds, signedIn } of PAGES) {
    if (!signedIn) {
      const sizes = await ofOurs({}, (phone) => weighUsable(phone, path));
      rows.push(figure(`${name}, until it is usable`, sizes, 'KB', { atMost: 40 }));
    }
    for (const [rate, slowed] of Object.entries(PROCESSORS)) {
      const { ours, theirs } = await ofEach(
        (demo) => (signedIn ? asFamily(demo) : {}),
        (phone) => visitTwice(phone, path, Number(rate)),
      );
      if (!slowed)
        rows.push(
          figure(`${name}, cold`, each(ours, 'kilobytes'), 'KB', { atMost: kilobytes }),
          figure(`${name}, cold: layout shift`, each(ours, 'shift'), '', { atMost: 0.05 }),
          ...paintFigures(`${name}, again: largest paint`, each(ours, 'again'), undefined, {
            seconds: 1,
          }),
        );
      rows.push(
        ...paintFigures(
          `${name}, cold: largest paint${slowed}`,
          each(ours, 'largest'),
          each(theirs, 'largest'),
          {
            seconds: slowed ? undefined : seconds,
            ratio: signedIn ? undefined : 0.5,
          },
        ),
      );
    }
  }

  const { ours, theirs } = await ofEach(() => ({ serviceWorkers: 'allow' }), returnToToday);
  for (const offline of [false, true]) {
    for (const [rate, slowed] of Object.entries(PROCESSORS)) {
      const what = `Today on an own phone${offline ? ', no signal' : ''}: largest paint${slowed}`;
      // Against the other build with a signal, since it may show nothing without one.
      rows.push(
        ...paintFigures(what, each(ours, `${offline} ${rate}`), each(theirs, `false ${rate}`), {
          ratio: 0.5,
        }),
      );
    }
  }

  for (const path of Object.values(REMOTES)) {
    const sizes = await ofOurs(asFamily(demos.ours), (phone) => moveTo(phone, path));
    rows.push(figure(`From Today to ${path}`, sizes, 'KB', { atMost: 60 }));
  }
  return rows;
}

export const title = 'A phone on slow 4G';

export async function run({ rounds, against }) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return withDemos(against, (demos) => measure(browser, demos, rounds)).finally(() =>
    browser.close(),
  );
}
