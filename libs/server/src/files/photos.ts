import type { Sharp } from 'sharp';
import { Problem, refuseFile } from '../http/problem';
import { Thread, TooHeavyError, type Terms } from '../platform/thread';
import { Turns } from '../platform/turns';
import type { HeicOrder } from './heic';
import { damaged } from './identify';
import type { Spool } from './spool';
import type * as UploadTasks from './upload-tasks';

const MAX_PIXELS = 120_000_000;
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);
/** Of libjpeg's warnings, those that mean a part of the picture is lost. */
const LOST_DATA = /premature end|bad (Huffman|arithmetic) code|instead of RST/;

const heicThread = new Thread<typeof UploadTasks>('upload-thread', {
  memoryMb: 64,
  idleMs: 15_000,
  taskMs: 120_000,
});

/** One picture at a time is in memory. HEIC takes seconds, so the others do not wait behind it. */
const lanes = { heic: new Turns(), others: new Turns() };

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // Its cache would hold on to pictures that are never asked for again.
  sharp.cache(false);
  return sharp;
}

/** Works on an uploaded picture when its turn comes. If that fails, the picture is refused. */
export function inTurn<Result>(
  source: Pick<Spool, 'read'>,
  type: string,
  { party = '', signal }: Terms,
  work: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  const attempt = async () =>
    work(await source.read()).catch((error: unknown) => {
      signal?.throwIfAborted();
      throw error instanceof Problem ? error : damaged();
    });
  return lanes[type === 'heic' ? 'heic' : 'others'].take(party, attempt, signal);
}

/** Reads a picture's header, and refuses one that is too large before it reads any pixel. */
export async function openPicture(bytes: Buffer, page = 0) {
  const sharp = await loadSharp();
  const picture = sharp(bytes, { page, failOn: 'error', limitInputPixels: false });
  const header = await picture.metadata();
  if (header.width * header.height > MAX_PIXELS)
    throw refuseFile(
      'This picture has more than 120 megapixels. Choose a smaller size of it.',
      415,
    );
  return { picture, header };
}

/**
 * sharp drops the metadata, and the location with it. Optimized coding would hold the whole picture in
 * memory that glibc then keeps, once for each of Node's four I/O threads.
 */
export const asJpeg = (picture: Sharp) =>
  picture.flatten({ background: 'white' }).jpeg({ quality: 85, optimizeCoding: false });

async function decodeHeic(order: HeicOrder, signal?: AbortSignal) {
  try {
    return await heicThread.run('decodeHeic', order, { signal });
  } catch (error) {
    if (!(error instanceof TooHeavyError)) throw error;
    throw refuseFile('This photo took too long to open. Choose a smaller size of it.', 415);
  } finally {
    // The decoder gives its memory back only when its thread ends.
    await heicThread.close();
  }
}

/** Without the zeros that a broken transfer leaves, which would be read as picture. */
const withEndMark = (jpeg: Buffer) =>
  Buffer.concat([jpeg.subarray(0, jpeg.findLastIndex((byte) => byte !== 0) + 1), END_OF_JPEG]);

/** libjpeg tells only its first complaint. What it could not read, it fills with one gray. */
async function endsInGray(picture: Sharp, { width, height }: { width: number; height: number }) {
  const lastLine = { left: 0, top: height - 1, width, height: 1 };
  return (await picture.clone().extract(lastLine).raw().toBuffer()).every((value) => value === 128);
}

/** A long screenshot keeps as many pixels as a photo, and so stays readable. */
function sideFor({ width, height }: { width: number; height: number }, longestSide: number) {
  const shape = Math.max(width / height, height / width);
  return shape < 3
    ? longestSide
    : Math.min(65_500, Math.round(longestSide * Math.sqrt(shape * 0.75)));
}

async function normalize(bytes: Buffer, type: string, side: number, signal?: AbortSignal) {
  const sharp = await loadSharp();
  const { picture, header } = await openPicture(bytes);
  const longestSide = sideFor(header, side);
  const finish = (source: Sharp) =>
    asJpeg(
      source
        .autoOrient()
        .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true }),
    ).toBuffer({ resolveWithObject: true });

  if (type === 'heic') {
    // A little under the longest side will do, so that a phone's 8,064 pixels are simply halved.
    const shrink = Math.floor(Math.max(header.width, header.height) / (longestSide * 0.95)) || 1;
    const order = { bytes, shrink, channels: header.hasAlpha ? 4 : 3 } as const;
    const { data, raw } = await decodeHeic(order, signal);
    return finish(sharp(data, { raw }));
  }
  if (type !== 'jpg') return finish(picture);
  // A missing end mark or an odd header does no harm. Only a strict reading tells them from damage.
  return finish(sharp(withEndMark(bytes), { failOn: 'warning' })).catch(async (error: Error) => {
    if (LOST_DATA.test(error.message) || (await endsInGray(picture, header))) throw error;
    return finish(picture);
  });
}

/** Rewrites a picture as an upright JPEG. */
export const normalizePhoto = (
  source: Pick<Spool, 'read'>,
  type: string,
  longestSide: number,
  terms: Terms,
) => inTurn(source, type, terms, (bytes) => normalize(bytes, type, longestSide, terms.signal));
