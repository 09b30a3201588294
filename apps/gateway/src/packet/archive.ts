import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

/** fflate writes no Zip64, so an archive ends at 4 GiB and 65,535 files. The rest is room for the indexes. */
const LIMITS = { bytes: 3_900_000_000, files: 65_000 };
const DEFLATED = 8;
/** Info-ZIP garbles the accents in the name of a file that says it is from DOS. */
const OF_UNIX = { os: 3, attrs: 0o100644 << 16 };

/** One step of a path, as Windows takes it. Callers begin each with a number or a date, so none is a device's name. */
export function safeName(name: string, length: number) {
  const plain = name.normalize().replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ');
  return [...plain.trim()]
    .slice(0, length)
    .join('')
    .replace(/[. ]+$/, '');
}

/** A ZIP that is handed on as it is written, and keeps of each file only its name and size. */
export class Archive {
  private readonly written: Uint8Array[] = [];
  private readonly taken = new Set<string>();
  private bytes = 0;
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.bytes += chunk.length;
    this.written.push(chunk);
  });

  get isFull() {
    return this.bytes > LIMITS.bytes || this.taken.size > LIMITS.files;
  }

  /** Returns the path that the file got, which differs from every other in more than letter case. */
  async add(stem: string, extension: string, content: Buffer) {
    let filename = `${stem}.${extension}`;
    for (let copy = 2; this.taken.has(filename.toUpperCase()); copy++)
      filename = `${stem} (${copy}).${extension}`;
    this.taken.add(filename.toUpperCase());
    const packed = await promisify(deflateRaw)(content, { level: 1 });
    const file: ZipInputFile = {
      filename,
      size: content.length,
      crc: crc32(content),
      compression: DEFLATED,
      ...OF_UNIX,
    };
    this.zip.add(file);
    file.ondata?.(null, packed, true);
    return filename;
  }

  end() {
    this.zip.end();
  }

  /** What has been written since the last call. */
  drain() {
    return this.written.splice(0);
  }
}
