import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { uploadLimit, type FileSummary } from '@hearth/contracts';
import type { FastifyRequest } from 'fastify';
import { fileTypeFromFile } from 'file-type';
import { In } from 'typeorm';
import { concerning, type RowVisit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { refuse, refuseFile } from '../http/problem';
import type { Platform } from '../platform/platform';
import { StoredFile } from './file.entity';
import { normalizePhoto } from './photos';

const photoTypes = ['jpg', 'png', 'webp', 'gif', 'heic', 'avif'];
const anyUpload = {
  types: ['pdf', 'docx', 'xlsx', ...photoTypes],
  refusal: 'This file is not a PDF, a photo, or a Word or Excel document, whatever its name says.',
};

export const pdfOnly = {
  types: ['pdf'],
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

export type Accepted = typeof anyUpload & { longestSide?: number; smallerSide?: number };

export interface Upload {
  name: string;
  content: Readable;
}

/** The one file of a multipart request. Reading past the limit fails with its refusal. */
export async function receiveFile(request: FastifyRequest, limit = uploadLimit): Promise<Upload> {
  const limits = { fileSize: limit.bytes, files: 1, fields: 5 };
  const part = request.isMultipart() && (await request.file({ limits }));
  if (!part) throw refuseFile('Choose a file.');
  const { file } = part;
  async function* withinLimit() {
    yield* file;
    if (file.truncated) throw refuseFile(limit.refusal, 413);
  }
  return { name: part.filename, content: Readable.from(withinLimit()) };
}

function safeName(typed: string, extension: string): string {
  const stem = parse(typed).name.replace(/[\p{C}\\/]/gu, '');
  return `${[...stem].slice(0, 120).join('').trim() || 'file'}.${extension}`;
}

/** Types an upload by its content, and gives the path of what should be kept of it, and of any smaller copy. */
async function inspect(path: string, { types, refusal, longestSide, smallerSide }: Accepted) {
  const type = await fileTypeFromFile(path);
  if (!type || !types.includes(type.ext)) throw refuseFile(refusal, 415);
  if (!photoTypes.includes(type.ext)) return { path, ...type, smaller: null };
  const photo = `${path}.jpg`;
  const { width, height } = await normalizePhoto(path, type.ext, photo, longestSide).catch(() => {
    throw refuseFile('This photo is damaged or too large to open. Take it again.', 415);
  });
  const smaller = smallerSide && Math.max(width, height) > smallerSide ? `${path}.small.jpg` : null;
  if (smaller) await normalizePhoto(photo, 'jpg', smaller, smallerSide);
  return { path: photo, ext: 'jpg', mime: 'image/jpeg', smaller };
}

export async function saveUpload(
  { db, files }: Platform,
  visit: RowVisit,
  upload: Upload,
  accepted: Accepted = anyUpload,
): Promise<FileSummary> {
  const scratch = await mkdtemp(join(tmpdir(), 'hearth-upload-'));
  try {
    await pipeline(upload.content, createWriteStream(join(scratch, 'upload')));
    const { path, ext, mime, smaller } = await inspect(join(scratch, 'upload'), accepted);
    async function store(source: string) {
      const id = randomUUID();
      await files.write(id, createReadStream(source));
      return {
        id,
        ...concerning(visit),
        uploadedBy: visit.caller.id,
        name: safeName(upload.name, ext),
        contentType: mime,
        size: (await stat(source)).size,
      };
    }
    const file = await store(path);
    const copy = smaller ? await store(smaller) : undefined;
    await db.transaction(async (tx) => {
      if (copy) await tx.insert(StoredFile, { ...copy });
      await tx.insert(StoredFile, { ...file, smallerId: copy?.id });
      await audit(tx, visit, {
        action: 'file.upload',
        ...concerning(visit),
        subjectId: file.id,
      });
    });
    return file;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** People attach only what they uploaded for this home or child, so that knowing a file's id is never a way to read it. */
export async function requireOwnUploads(tx: Db, visit: RowVisit, field: string, ids: string[]) {
  if (ids.length === 0) return [];
  const own = { id: In(ids), uploadedBy: visit.caller.id };
  // Touched, so that a clean-up of orphans which began before this gives way.
  await tx.update(StoredFile, own, { uploadedBy: own.uploadedBy });
  const files = await tx.findBy(StoredFile, own);
  const here = ({ providerId, childId }: StoredFile) =>
    childId ? childId === visit.child?.id : providerId === (visit.home?.id ?? null);
  if (files.filter(here).length !== new Set(ids).size) throw refuse(field, 'Attach the file again');
  return files;
}
