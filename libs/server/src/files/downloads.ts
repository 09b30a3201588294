import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { StreamableFile } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { RowVisit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { Problem } from '../http/problem';
import type { Platform } from '../platform/platform';
import { StoredFile } from './file.entity';

type Disposition = 'attachment' | 'inline';

export function download(content: Readable, name: string, type: string, how?: Disposition) {
  return new StreamableFile(content, {
    type,
    // With a fallback in ASCII, any other name is sent as UTF-8 rather than as Latin-1.
    disposition: contentDisposition(name, { type: how, fallback: name.replace(/[^ -~]/gu, '_') }),
  });
}

/** Asks again and again for something that the worker has yet to make. */
export async function awaitPdf<Made>(
  find: () => Promise<Made | null>,
  seconds = 30,
): Promise<Made> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await setTimeout(100)) {
    const made = await find();
    if (made) return made;
  }
  throw new Problem(503, 'The PDF is not ready yet. Please try again in a minute.');
}

export const awaitFile = (db: Db, id: string, seconds?: number) =>
  awaitPdf(() => db.findOneBy(StoredFile, { id }), seconds);

/** Sends a stored file. The caller has already reached its id through a record that they may see. */
export async function sendFile(
  platform: Platform,
  visit: RowVisit,
  id: string,
  { how, name }: { how?: Disposition; name?: string } = {},
) {
  const db = platform.db.manager;
  const file = await awaitFile(db, id);
  await audit(db, visit, {
    action: 'file.download',
    providerId: visit.home?.id ?? file.providerId,
    childId: visit.child?.id ?? file.childId,
    subjectId: id,
  });
  return download(await platform.files.read(id), name ?? file.name, file.contentType, how);
}
