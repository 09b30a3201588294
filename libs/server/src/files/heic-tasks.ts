import { readFile } from 'node:fs/promises';
import convert from 'heic-convert';

/** Takes seconds of pure JavaScript, so it runs on a thread of its own. */
export async function toJpeg(path: string): Promise<Uint8Array> {
  return new Uint8Array(
    await convert({ buffer: await readFile(path), format: 'JPEG', quality: 1 }),
  );
}
