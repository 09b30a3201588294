import { contentRoutes } from '@hearth/content-management-contract';
import { isOpenToAll } from '@hearth/contracts';
import { DEMO_PASSWORD, publish } from '@hearth/testing';
import { TOTP } from 'otpauth';
import {
  button,
  DESKTOP,
  expect,
  field,
  heading,
  link,
  PHONE,
  sendSignIn,
  test,
  TODAY,
} from './fixtures';
import { heldIn, openOwnPhone } from './own-phone';
import { follow, isSettled } from './soundness';

const NO_SCRIPTS = { javaScriptEnabled: false };

/** Returns the way to open a path with the application held back. That returns the way to let it take over. */
async function holdingBack(page) {
  let held;
  await page.route(/\/main\.\w+\.js$/, (route) => held.then(() => route.continue()));
  return async (path) => {
    let release;
    held = new Promise((resolve) => (release = resolve));
    await page.goto(path, { waitUntil: 'commit' });
    await expect(heading(page)).toBeVisible();
    return async ({ leaving = false } = {}) => {
      const drawn = await page.$('#root');
      release();
      // A page of text and links is left alone until the address changes.
      if (leaving) await page.waitForLoadState().then(() => follow(page, page.url()));
      await page.waitForFunction((root) => !root.isConnected, drawn);
    };
  };
}

/** Each text, field and picture, with its place and its color. */
async function layout() {
  await document.fonts.load('1em "Inter Variable"', document.body.innerText);
  const pictures = [...document.images];
  await Promise.all(pictures.map((one) => Object.assign(one, { loading: 'eager' }).decode()));
  const ownText = ({ childNodes }) =>
    [...childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])).join('');
  return [...document.querySelectorAll('#root :not(style, option)')]
    .filter((one) => ownText(one).trim() || one.matches('input, select, img, svg'))
    .filter((one) => !one.closest('legend, [inert], [aria-roledescription=carousel] button'))
    .map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const { color, backgroundColor } = getComputedStyle(one);
      // Node and the browser put different kinds of space in a date.
      const text = ownText(one).replace(/\s/g, ' ');
      return `${text} ${[x, y, width, height].map(Math.round)} ${color} ${backgroundColor}`;
    });
}

test('each public page comes as HTML within 40 KB, and nothing moves when the application takes over', async ({
  open,
}) => {
  const paths = contentRoutes.all.filter(isOpenToAll).map(({ path }) => path);
  for (const [width, colorScheme, visited] of [
    [PHONE, 'light', ['/', '/resources/search?words=foster', ...paths]],
    [DESKTOP, 'dark', ['/?next=/school', '/index']],
  ]) {
    const options = { colorScheme, reducedMotion: 'reduce', timezoneId: 'America/Chicago' };
    const page = await open(null, width, options);
    const visit = await holdingBack(page);
    for (const path of visited) {
      const arriving = page.waitForEvent('requestfinished', (one) => one.isNavigationRequest());
      const takeOver = await visit(path);
      expect((await (await arriving).sizes()).responseBodySize, path).toBeLessThan(39_000);
      const [title, drawn] = [await page.title(), await page.evaluate(layout)];
      await takeOver({ leaving: (await page.locator('form, :disabled').count()) === 0 });
      await page.waitForFunction(isSettled);
      expect.soft(drawn, path).toEqual(await page.evaluate(layout));
      await expect(page).toHaveTitle(title);
    }
  }
});

test('what is typed, ticked and picked in the HTML is there when the application has taken over', async ({
  open,
  portal,
}) => {
  const page = await open(null, PHONE);
  const visit = await holdingBack(page);
  const takeOver = await visit('/?language=es');
  await page.locator('[name=username]').fill('foster');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await page.locator('[name=password]').fill(DEMO_PASSWORD.slice(1));
  await page.keyboard.press('Home');
  await takeOver();
  await page.keyboard.type(DEMO_PASSWORD[0]);
  await expect(page.locator('[name=password]')).toHaveAttribute('type', 'text');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/myprofile');
  const session = async () => (await page.request.get('/api/session')).json();
  await expect.poll(session).toMatchObject({ ownDevice: true, language: 'es' });

  // A refusal of the HTML's form stays too.
  await portal.query('DELETE FROM gateway.sessions');
  const later = await visit('/?language=en');
  await sendSignIn(page, 'foster', 'wrong');
  await expect(page.getByRole('alert')).toBeFocused();
  await later();
  await expect(page.locator(':focus')).toHaveText('Invalid credentials');
  await expect(field(page, 'Username')).toHaveValue('foster');
  await sendSignIn(page, 'foster');
  await expect(heading(page)).toHaveText(TODAY);
});

test('with no scripts a visitor reads, changes the language, and signs in with a code to the page that they asked for', async ({
  open,
  portal,
}) => {
  const foster = await portal.as('foster');
  const proof = { currentPassword: DEMO_PASSWORD };
  const app = new TOTP({
    secret: (await foster.post('/account/two-step/secret', proof)).body.secret,
  });
  const { codes } = (await foster.post('/account/two-step/on', { code: app.generate() })).body;
  const page = await open(null, PHONE, NO_SCRIPTS);
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));

  await page.goto('/');
  await link(page, 'Who we are').click();
  await expect(link(page, /^Call /)).toHaveAttribute('href', /^tel:\+?\d{10}/);
  await link(page, 'Español').click();
  await link(page, 'Buscar').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await link(page, 'English').click();

  await page.goto('/school?form=addition');
  await button(page, 'Login').click();
  await expect(page.getByRole('alert')).toHaveText(['Enter your username', 'Enter your password']);
  await field(page, 'This is my own phone').check();
  await sendSignIn(page, 'foster', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Invalid credentials');
  await expect(field(page, 'Password')).toHaveValue('');
  await sendSignIn(page, 'foster');
  await field(page, 'Code from the app').fill('000000');
  expect(await page.content()).not.toContain(DEMO_PASSWORD);
  await sendSignIn(page, 'foster');
  await expect(page.getByRole('alert')).toHaveText('This code is wrong or has been used');
  await field(page, 'Code from the app').fill(codes[0]);
  await sendSignIn(page, 'foster');
  await expect(page).toHaveURL('/school?form=addition');
  const session = await (await page.request.get('/api/session')).json();
  expect(session).toMatchObject({ username: 'foster', ownDevice: true });
  expect(addresses.join()).not.toContain(DEMO_PASSWORD);
  await button(page, 'Log out').click();
  await expect(field(page, 'Username')).toBeVisible();
  expect((await page.request.get('/api/session')).status()).not.toBe(200);
});

test("after another family has signed in by the HTML's form, an own phone does not open with its copy", async ({
  open,
}) => {
  const page = await openOwnPhone(open);
  const context = page.context();
  await page.close();
  const form = { username: 'kinship', password: DEMO_PASSWORD };
  await context.request.post('/', { form, maxRedirects: 0 });
  await context.route('**/api/**', (route) => route.abort());
  const next = await context.newPage();
  await next.goto('/');
  await expect.poll(() => heldIn(next, 'copy')).toEqual([]);
  await expect(next.getByText('Okafor')).toHaveCount(0);
});

test("the HTML's form leads to no other site, takes no other site's post, and counts guesses", async ({
  portal,
}) => {
  const post = (path, password, headers) =>
    fetch(portal.url + path, {
      ...{ method: 'POST', redirect: 'manual', headers },
      body: new URLSearchParams({ username: 'kinship', password }),
    });
  for (const [next, location] of [
    ['//elsewhere.example', '/myprofile'],
    ['/a/..//elsewhere.example', '/elsewhere.example'],
    ['/school?q=Nguyễn', '/school?q=Nguy%E1%BB%85n'],
  ]) {
    const { headers } = await post(`/?${new URLSearchParams({ next })}`, DEMO_PASSWORD);
    expect(headers.get('location')).toBe(location);
  }
  for (const from of [
    { 'sec-fetch-site': 'cross-site' },
    { origin: 'https://elsewhere.example' },
  ]) {
    const { status, headers } = await post('/', DEMO_PASSWORD, from);
    expect([status, headers.get('set-cookie')]).toEqual([403, null]);
  }
  for (let guess = 0; guess < 10; guess++) await post('/', 'wrong');
  const locked = await post('/', DEMO_PASSWORD);
  expect(locked.headers.get('cache-control')).toBe('no-store');
  const html = await locked.text();
  expect(html).toMatch(/role="alert"[^>]*>Too many/);
  expect(html).not.toContain(DEMO_PASSWORD);
});

test("a visitor's HTML has people's words as text, and nothing that is for those who are signed in", async ({
  open,
  portal,
}) => {
  const editor = await portal.as('editor');
  const words = `</title></style><img src=x> $& $' "quoted"`;
  const page = { category: 'whoweare', text: '<p>Words</p>' };
  const shown = await publish(editor, 'pages', { ...page, title: words, isPublic: true });
  const kept = await publish(editor, 'pages', {
    ...page,
    title: 'Families only',
    isPublic: false,
  });
  const visitor = await open(null, PHONE, NO_SCRIPTS);
  for (const path of [
    '/whoweare?as=KS:Foster Home',
    `/resources/item?id=${kept.id}`,
    '/resources/search?words=only',
  ])
    expect(await (await visitor.goto(path)).text()).not.toContain('Families only');
  await visitor.goto(`/resources/item?id=${shown.id}`);
  await expect(heading(visitor)).toHaveText(words);
  await expect(visitor).toHaveTitle(`${words} · Hearth`);
  await visitor.goto('/');
  await sendSignIn(visitor, words, 'wrong');
  await expect(visitor.getByRole('alert')).toBeVisible();
  await expect(field(visitor, 'Username')).toHaveValue(words);
});
