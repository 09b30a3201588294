import sharp from 'sharp';
import { expect, test } from './fixtures';

test('the browser accepts the manifest, and each icon is what it is said to be', async ({
  open,
}) => {
  const page = await open(null);
  await page.goto('/resources/search');
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const served = await page.request.get(url);
  expect(served.headers()['content-type']).toContain('application/manifest+json');

  const { icons, ...manifest } = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Hearth', start_url: '/', display: 'standalone' });
  expect(icons.map(({ purpose, sizes }) => `${purpose} ${sizes}`)).toEqual([
    'any 192x192',
    'any 512x512',
    'maskable 512x512',
  ]);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const response = await page.request.get(src);
    expect(response.headers()['content-type']).toBe('image/png');
    const icon = sharp(await response.body());
    const [{ width, height }, { isOpaque, entropy }] = [await icon.metadata(), await icon.stats()];
    expect([`${width}x${height}`, isOpaque, entropy > 0.3]).toEqual([sizes, true, true]);
  }
});
