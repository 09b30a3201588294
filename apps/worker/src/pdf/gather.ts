import { buffer } from 'node:stream/consumers';
import { colorsOf } from '@hearth/contracts';
import { agencySettings } from '@hearth/server/agency';
import type { PdfOrder } from '@hearth/server/outbox';
import { translatorOf, type Platform } from '@hearth/server/platform';
import type { Rendering } from './render';
import { withLabelsIn, wordingIn } from './wording';

/** Some 230 dots an inch across the page. A form with ten such photos is still small enough to mail. */
const PHOTO_PIXELS = 1600;

async function forPrint(photo: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(photo)
    .resize(PHOTO_PIXELS, PHOTO_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .jpeg({ quality: 82 })
    .toBuffer();
}

/** All that the thread needs to draw a document. */
export async function gather(
  { db, files }: Platform,
  { document, language = 'en' }: PdfOrder,
): Promise<Rendering> {
  const { name, phone, paperSize, logoId, color } = await agencySettings(db.manager);
  const blocks = 'blocks' in document ? document.blocks : [];
  const photoIds = blocks.flatMap((block) => (block.kind === 'picture' ? block.fileId : []));
  const pictures: Rendering['pictures'] = {};
  for (const id of logoId ? [logoId, ...photoIds] : photoIds) {
    const stored = await buffer(await files.read(id));
    const picture = id === logoId ? stored : await forPrint(stored);
    pictures[id] = `data:image/jpeg;base64,${picture.toString('base64')}`;
  }
  const t = translatorOf(language);
  return {
    document: 'blocks' in document && language !== 'en' ? withLabelsIn(t, document) : document,
    language,
    wording: wordingIn(t, name),
    pictures,
    agency: { name, phone, paperSize, logoId, color: colorsOf(color).main },
  };
}
