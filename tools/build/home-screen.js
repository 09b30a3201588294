import { rspack } from '@rspack/core';
import sharp from 'sharp';

const BACKGROUND = '#faf7f2';

/** `mark` is the share of the icon's width that the drawing takes. */
const icons = [
  { src: '/icon-192.png', size: 192, mark: 0.75, purpose: 'any' },
  { src: '/icon-512.png', size: 512, mark: 0.75, purpose: 'any' },
  // A phone may cut away all but a circle of four fifths of the width.
  { src: '/icon-maskable-512.png', size: 512, mark: 0.625, purpose: 'maskable' },
];
const appleIcon = { src: '/apple-touch-icon.png', size: 180, mark: 0.7 };

const manifest = {
  id: '/',
  name: 'Hearth',
  short_name: 'Hearth',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  background_color: BACKGROUND,
  theme_color: '#ffffff',
  icons: icons.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
};

/** On a solid ground, since a phone would fill a clear one with black. */
async function draw(svg, { size, mark }) {
  const input = await sharp(svg)
    .resize(Math.round(size * mark))
    .toBuffer();
  return sharp({ create: { width: size, height: size, channels: 3, background: BACKGROUND } })
    .composite([{ input }])
    .png({ palette: true })
    .toBuffer();
}

/** A plugin that adds what a phone needs to put the portal on its home screen. */
export const homeScreen =
  (svg) =>
  ({ hooks }) =>
    hooks.thisCompilation.tap('home screen', (compilation) =>
      compilation.hooks.processAssets.tapPromise('home screen', async () => {
        const emit = (name, content) =>
          compilation.emitAsset(name, new rspack.sources.RawSource(content));
        emit('manifest.webmanifest', JSON.stringify(manifest));
        for (const icon of [...icons, appleIcon]) emit(icon.src.slice(1), await draw(svg, icon));
      }),
    );
