import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { PlainError } from '@hearth/server/platform';
import { decrypted, encrypted, isEncrypted } from './encryption';

/** The last entry, in the form that `sha256sum --check` reads. */
const SUMS = 'SHA256SUMS';

type Bytes = AsyncIterable<Uint8Array>;

export interface Entry {
  name: string;
  size: number;
  content: Bytes;
}

interface Options {
  passphrase?: string;
  onProgress(bytes: number): void;
}

export const entryOf = (name: string, bytes: Buffer): Entry => ({
  name,
  size: bytes.length,
  content: Readable.from([bytes]),
});

/** Passes content on, and then adds its line to the sums. */
async function* summed(name: string, content: Bytes, sums: string[]): Bytes {
  const hash = createHash('sha256');
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
  sums.push(`${hash.digest('hex')}  ${name}\n`);
}

async function* counted(content: Bytes, { onProgress }: Options): Bytes {
  for await (const chunk of content) {
    onProgress(chunk.length);
    yield chunk;
  }
}

/** Writes a gzipped tar file that its owner alone can read. Progress is in bytes of the entries. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>, options: Options) {
  const tar = (await import('tar-stream')).pack();
  const add = ({ name, size, content }: Entry) =>
    pipeline(content, tar.entry({ name, size, mode: 0o600 }));
  async function pack() {
    const sums: string[] = [];
    for await (const { name, size, content } of entries)
      await add({ name, size, content: summed(name, counted(content, options), sums) });
    await add(entryOf(SUMS, Buffer.from(sums.join(''))));
    tar.finalize();
  }
  const gzip = createGzip({ level: 3 });
  const { passphrase } = options;
  const output = passphrase ? await encrypted(gzip, passphrase) : gzip;
  await Promise.all([
    pipeline(output, createWriteStream(path, { mode: 0o600, flags: 'wx', flush: true })),
    pipeline(tar, gzip),
    pack(),
  ]);
}

/**
 * Gives each entry to `take`, which must read it to its end, and then fails unless all were as they
 * were written. Progress is in bytes of the file.
 */
export async function readArchive(
  path: string,
  take: (name: string, content: Bytes) => Promise<unknown>,
  options: Options,
): Promise<void> {
  const damaged = new PlainError(`${path} is damaged or incomplete, or is not a Hearth backup.`);
  const tar = (await import('tar-stream')).extract();
  async function unpack() {
    const sums: string[] = [];
    let written: string | undefined;
    for await (const entry of tar) {
      if (entry.header.name === SUMS) written = await text(entry);
      else await take(entry.header.name, summed(entry.header.name, entry as Bytes, sums));
    }
    if (written !== sums.join('')) throw damaged;
  }
  const file = Readable.from(counted(createReadStream(path), options));
  const input = (await isEncrypted(path)) ? await decrypted(file, options.passphrase) : file;
  await Promise.all([unpack(), pipeline(input, createGunzip(), tar)]).catch((error: Error) => {
    throw error instanceof PlainError || 'syscall' in error ? error : damaged;
  });
}
