import type { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { Visit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Platform } from '../platform/platform';
import { StoredFile } from './file.entity';

type Disposition = 'attachment' | 'inline';

export function download(content: Readable, name: string, type: string, how?: Disposition) {
  return new StreamableFile(content, {
    type,
    disposition: contentDisposition(name, { type: how }),
  });
}

/** Sends a stored file. The caller has already reached its id through a record that they may see. */
export async function sendFile(platform: Platform, visit: Visit, id: string, how?: Disposition) {
  const db = platform.db.manager;
  const file = await db.findOneByOrFail(StoredFile, { id });
  await audit(db, visit, { action: 'file.download', providerId: file.providerId, subjectId: id });
  return download(await platform.files.read(id), file.name, file.contentType, how);
}
