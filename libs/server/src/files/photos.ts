import { readFile } from 'node:fs/promises';

const MAX_PIXELS = 120_000_000;

async function decodeHeic(path: string) {
  const { default: convert } = await import('heic-convert');
  return Buffer.from(await convert({ buffer: await readFile(path), format: 'JPEG', quality: 1 }));
}

/** Rewrites a picture as an upright JPEG. sharp drops its metadata, and the location with it. */
export async function normalizePhoto(
  path: string,
  type: string,
  destination: string,
  longestSide = 4096,
) {
  const { default: sharp } = await import('sharp');
  // sharp reads a HEIC file's size but not its pixels, so it can refuse a huge one first.
  await sharp(path, { limitInputPixels: MAX_PIXELS }).metadata();
  await sharp(type === 'heic' ? await decodeHeic(path) : path, { limitInputPixels: MAX_PIXELS })
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 85 })
    .toFile(destination);
}
