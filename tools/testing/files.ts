import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const files = {
  pdf: Buffer.from('%PDF-1.4\n1 0 obj <</Type /Catalog>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF\n'),
  /** The first bytes of a Windows program. */
  program: Buffer.concat([Buffer.from('MZ'), Buffer.alloc(500)]),
  /** Made with heif-enc: 64 by 32, red beside blue, with a made-up location. */
  heic: readFileSync(join(import.meta.dirname, 'photo.heic')),
  /** 8,064 by 6,048 and turned upright, in tiles as an iPhone saves it. Every tile is the same bytes. */
  heic48: readFileSync(join(import.meta.dirname, 'photo-48mp.heic')),
};
