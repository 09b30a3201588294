import { Readable } from 'node:stream';

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320">
  <rect width="320" height="320" fill="#CFE5E3"/>
  <ellipse cx="160" cy="330" rx="115" ry="90" fill="#0F5C5A"/>
  <circle cx="160" cy="135" r="88" fill="#33251E"/>
  <ellipse cx="160" cy="165" rx="76" ry="78" fill="#C98F63"/>
  <g fill="#33251E"><circle cx="131" cy="158" r="8"/><circle cx="189" cy="158" r="8"/></g>
  <path d="M130 194q30 28 60 0" fill="none" stroke="#33251E" stroke-width="7" stroke-linecap="round"/>
</svg>`;

/** A drawing in place of a child's photo, ready to upload. */
export async function samplePortrait() {
  const { default: sharp } = await import('sharp');
  const picture = await sharp(Buffer.from(DRAWING)).jpeg().toBuffer();
  return { name: 'Portrait.jpg', content: Readable.from([picture]) };
}
