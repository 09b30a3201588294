import { Readable } from 'node:stream';
import { refuseFile } from '../http/problem';
import type { Terms } from '../platform/thread';
import { identify, PDF, whyNot, type FileType } from './identify';
import { normalizePhoto } from './photos';
import { countPages, scanAsPdf, scanAsPhoto } from './scans';
import type { Spool } from './spool';

export interface Accepted {
  types: string[];
  /** Of every other type. Without it, the refusal says what the file is. */
  refusal?: string;
  longestSide?: number;
  smallerSide?: number;
}

const photoTypes = ['jpg', 'png', 'webp', 'gif', 'heic', 'avif', 'tif'];

export const anyUpload: Accepted = {
  types: ['pdf', 'doc', 'docx', 'xls', 'xlsx', 'odt', 'ods', 'rtf', 'txt', ...photoTypes],
};
export const pdfOnly = {
  types: ['pdf', 'tif'],
  refusal: 'This file is not a PDF, whatever its name says.',
};
/** For showing on a page, so it is made small enough for a phone. */
export const pictureOnly = {
  types: photoTypes,
  refusal: 'This file is not a JPEG, PNG or other photo, whatever its name says.',
  longestSide: 1280,
};
/** Documents to publish, and pictures to show beside them. A photo may be either, so it is kept in both sizes. */
export const forPages = { ...anyUpload, longestSide: 65_500, smallerSide: pictureOnly.longestSide };

const JPEG = { ext: 'jpg', mime: 'image/jpeg' };

export interface Version extends FileType, Pick<Spool, 'size' | 'stream'> {}

const versionOf = (type: FileType, bytes: Buffer): Version => ({
  ...type,
  size: bytes.length,
  stream: () => Readable.from([bytes]),
});

/** What should be kept of an upload: the file, and any smaller copy of it. */
export async function versionsOf(
  upload: Spool,
  name: string,
  { types, refusal, longestSide = 4096, smallerSide }: Accepted,
  terms: Terms,
): Promise<[Version, Version?]> {
  const type = await identify(upload, name, terms);
  if (!type || !types.includes(type.ext)) throw refuseFile(refusal ?? whyNot(type), 415);
  if (!photoTypes.includes(type.ext)) return [{ ...upload, ...type }];

  const pages = type.ext === 'tif' ? await countPages(upload, terms) : 0;
  if (pages > 1 && !types.includes('pdf'))
    throw refuseFile('This scan has several pages. Choose one photo.', 415);
  if (pages > 1 || !types.includes('jpg'))
    return [versionOf(PDF, await scanAsPdf(upload, pages, terms))];

  const { data, info } = await (pages
    ? scanAsPhoto(upload, longestSide, terms)
    : normalizePhoto(upload, type.ext, longestSide, terms));
  const photo = versionOf(JPEG, data);
  if (!smallerSide || Math.max(info.width, info.height) <= smallerSide) return [photo];
  const smaller = await normalizePhoto({ read: async () => data }, 'jpg', smallerSide, terms);
  return [photo, versionOf(JPEG, smaller.data)];
}
