import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { uploadLimit, type FileSummary } from '@hearth/contracts';
import type { FastifyRequest } from 'fastify';
import { concerning, type RowVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { lockFor } from '../database/database';
import { refuseFile } from '../http/problem';
import type { Platform } from '../platform/platform';
import { anyUpload, versionsOf, type Accepted, type Version } from './accepted';
import { requireRoom } from './attaching';
import { fileName } from './file-names';
import { StoredFile } from './file.entity';
import { withScratchFile } from './scratch-file';
import { spoolOf, type Spool } from './spool';

export interface Upload {
  name: string;
  content: Readable;
  /** Ends the work on it. */
  gone?: AbortSignal;
  /** It is to be attached by a later request, and counts toward its sender's quota until then. */
  unattached?: boolean;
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

export function saveUpload(
  { db, files }: Platform,
  visit: RowVisit,
  { name, content, gone, unattached = false }: Upload,
  accepted: Accepted = anyUpload,
): Promise<FileSummary> {
  const uploadedBy = visit.caller.id;
  const rowOf = ({ ext, mime, size }: Version) => ({
    id: randomUUID(),
    ...concerning(visit),
    uploadedBy,
    name: fileName(name.replace(/^.*[\\/]|\.[a-z\d]{1,5}$/gi, ''), ext),
    contentType: mime,
    size,
  });

  async function save(upload: Spool) {
    if (unattached) await requireRoom(db.manager, visit, 0);
    const terms = { party: visit.caller.providerId ?? uploadedBy, signal: gone };
    const [whole, smaller] = await versionsOf(upload, name, accepted, terms);
    gone?.throwIfAborted();
    const [file, copy] = [rowOf(whole), smaller && rowOf(smaller)];
    const contents = {
      [file.id]: whole.stream,
      ...(copy && smaller && { [copy.id]: smaller.stream }),
    };
    await files.keep(contents, async (tx) => {
      if (unattached) {
        await lockFor(tx, `uploads of ${uploadedBy}`);
        await requireRoom(tx, visit, file.size);
      }
      if (copy) await tx.insert(StoredFile, { ...copy });
      await tx.insert(StoredFile, { ...file, unattached, smallerId: copy?.id });
      await audit(tx, visit, { action: 'file.upload', ...concerning(visit), subjectId: file.id });
    });
    return file;
  }
  return withScratchFile(content, (file) => spoolOf(file).then(save)).catch((error: unknown) => {
    // An upload that breaks off is no fault of the portal's.
    gone?.throwIfAborted();
    throw error;
  });
}
