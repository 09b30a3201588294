import { buffer } from 'node:stream/consumers';
import { uploadLimit } from '@hearth/contracts';
import type { Sharp } from 'sharp';
import { refuseFile } from '../http/problem';
import type { Terms } from '../platform/thread';
import { asJpeg, inTurn, openPicture } from './photos';
import type { Spool } from './spool';

const MAX_PAGES = 200;
const MAX_PDF_BYTES = 4 * uploadLimit.bytes;
const PAGE_PIXELS = 4096;
/** Of a legal sheet. A scan that states no resolution would otherwise be yards long. */
const PAGE_POINTS = 14 * 72;
const POINTS_PER_METER = 72 / 0.0254;

const tooLong = () => refuseFile('This scan is too long. Split it into files of fewer pages.', 415);

/** In pixels per meter. A fax has fewer down than across, and sharp tells both only in a PNG's header. */
async function resolutionOf(picture: Sharp) {
  const png = await picture
    .clone()
    .extract({ left: 0, top: 0, width: 1, height: 1 })
    .png()
    .toBuffer();
  const at = png.indexOf('pHYs');
  return { across: png.readUInt32BE(at + 4) || 1, down: png.readUInt32BE(at + 8) || 1 };
}

/** A page, upright and with square pixels, and its size in points. */
async function openPage(bytes: Buffer, page: number, longestSide: number) {
  const { picture, header } = await openPicture(bytes, page);
  const { across, down } = await resolutionOf(picture);
  const meters = [header.width / across, header.height / down];
  const [width = 0, height = 0] = (header.orientation ?? 1) > 4 ? meters.reverse() : meters;
  const scale = (perMeter: number, limit: number) => {
    const factor = Math.min(perMeter, limit / Math.max(width, height));
    return [width, height].map((side) => Math.round(side * factor) || 1) as [number, number];
  };
  return {
    picture: picture
      .autoOrient()
      .resize(...scale(Math.max(across, down), longestSide), { fit: 'fill' }),
    points: scale(POINTS_PER_METER, PAGE_POINTS),
    blackAndWhite: header.bitsPerSample === 1 && header.channels === 1,
  };
}

export const countPages = (scan: Spool, terms: Terms) =>
  inTurn(scan, 'tif', terms, async (bytes) => (await openPicture(bytes)).header.pages ?? 1);

export const scanAsPhoto = (scan: Spool, longestSide: number, terms: Terms) =>
  inTurn(scan, 'tif', terms, async (bytes) =>
    asJpeg((await openPage(bytes, 0, longestSide)).picture).toBuffer({ resolveWithObject: true }),
  );

/** Browsers and phones do not show a TIFF. Each page takes a turn of its own. */
export async function scanAsPdf(scan: Spool, pages: number, terms: Terms): Promise<Buffer> {
  if (pages > MAX_PAGES) throw tooLong();
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (let page = 0, size = 0; page < pages; page++) {
    size += await inTurn(scan, 'tif', terms, async (bytes) => {
      const { picture, points, blackAndWhite } = await openPage(bytes, page, PAGE_PIXELS);
      const encoded = blackAndWhite ? picture.toColourspace('b-w').png() : asJpeg(picture);
      const image = await encoded.toBuffer();
      pdf.addPage({ size: points }).image(image, 0, 0, { width: points[0], height: points[1] });
      return image.length;
    });
    if (size > MAX_PDF_BYTES) throw tooLong();
  }
  pdf.end();
  return buffer(pdf);
}
