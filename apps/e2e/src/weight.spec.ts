import { expect, PHONE, test } from './fixtures';

async function bytesOf(requests) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

for (const [path, login, limit, lastToShow] of [
  ['/', null, 260_000, 'kinship families of SFM'],
  ['/myprofile', 'foster', 350_000, 'Can you take a child?'],
]) {
  test(`a first visit to ${path} moves at most ${limit} bytes`, async ({ open }) => {
    const page = await open(login, PHONE);
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));
    await page.goto(path);
    await expect(page.getByText(lastToShow)).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState('networkidle');

    const bytes = await bytesOf(requests);
    console.log(`${path}: ${bytes} bytes in ${requests.length} requests`);
    expect(requests.map((request) => request.resourceType())).toContain('font');
    expect(bytes).toBeLessThanOrEqual(limit);
  });
}

for (const [path, login, lastToShow] of [
  ['/myprofile', 'foster', 'Can you take a child?'],
  ['/index', 'foster', 'Upcoming events'],
]) {
  test(`the page at ${path} announces each script that it needs, and asks for none twice`, async ({
    open,
  }) => {
    const page = await open(login, PHONE);
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    const html = await (await page.goto(path)).text();
    await expect(page.getByText(lastToShow)).toBeVisible();

    const pathsOf = (urls) => urls.map((url) => new URL(url, page.url()).pathname).toSorted();
    const announced = pathsOf(html.match(/(?<=")\/[^"]+\.js\b/g));
    expect(
      asked.filter((url) => url.endsWith('.js') && url !== '/service-worker.js').toSorted(),
    ).toEqual(announced);
    expect(asked.filter((url) => url === '/api/session')).toHaveLength(1);
  });
}

test('the next screen, also of another remote, takes at most 60,000 bytes, and its code comes on pointing', async ({
  open,
}) => {
  const page = await open('foster', PHONE);
  await page.goto('/myprofile');
  await expect(page.getByText('Can you take a child?')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState('networkidle');
  const [begun, requests] = [new Set(), []];
  // One that the screen before had begun is not this one's.
  page.on('request', (request) => begun.add(request));
  page.on('requestfinished', (request) => begun.has(request) && requests.push(request));
  const place = (name) => page.getByRole('navigation').getByRole('link', { name });
  await place('Children').click();
  await expect(page.getByText('Allergic to Peanuts')).toBeVisible();
  expect(await bytesOf(requests)).toBeLessThanOrEqual(60_000);

  begun.clear();
  requests.length = 0;
  const entry = page.waitForResponse(/forms\/remoteEntry/);
  await place('Forms').hover();
  expect((await entry).headers()['cache-control']).toContain('immutable');
  await place('Forms').click();
  await expect(page.getByText('Daily log').first()).toBeVisible();
  await expect(page.getByText('Clothing inventory').first()).toBeVisible();
  await expect(page.getByText('Home floor plan').first()).toBeVisible();
  expect(await bytesOf(requests)).toBeLessThanOrEqual(60_000);
});
