import { expect, PHONE, test } from './fixtures';

for (const [path, login, limit, lastToShow] of [
  ['/', null, 300_000, 'kinship families of SFM'],
  ['/myprofile', 'foster', 400_000, 'Renew your license'],
]) {
  test(`a first visit to ${path} moves at most ${limit} bytes`, async ({ open }) => {
    const page = await open(login, PHONE);
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));
    await page.goto(path);
    await expect(page.getByText(lastToShow)).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState('networkidle');

    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce(
      (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
      0,
    );
    console.log(`${path}: ${bytes} bytes in ${requests.length} requests`);
    expect(requests.map((request) => request.resourceType())).toContain('font');
    expect(bytes).toBeLessThanOrEqual(limit);
  });
}
