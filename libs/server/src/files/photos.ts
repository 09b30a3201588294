import { Thread } from '../platform/thread';
import type * as HeicTasks from './heic-tasks';

const MAX_PIXELS = 120_000_000;

const heicThread = new Thread<typeof HeicTasks>('heic-thread', { memoryMb: 2048, idleMs: 15_000 });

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
  return sharp(type === 'heic' ? await heicThread.run('toJpeg', path) : path, {
    limitInputPixels: MAX_PIXELS,
  })
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 85 })
    .toFile(destination);
}
