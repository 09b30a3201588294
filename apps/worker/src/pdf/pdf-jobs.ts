import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { DocumentData } from '@hearth/contracts';
import {
  agencySettings,
  consume,
  OutboxEntry,
  raise,
  StoredFile,
  type PdfJob,
  type PdfOrder,
  type Platform,
} from '@hearth/server';
import { IsNull } from 'typeorm';
import { openCertificate } from './certificate';
import type { Rendering } from './render';
import { PdfThread } from './thread';

async function gather({ db, files }: Platform, document: DocumentData): Promise<Rendering> {
  const { name, phone, paperSize, logoId } = await agencySettings(db.manager);
  const pictureIds = document.blocks.flatMap((block) =>
    block.kind === 'picture' ? block.fileId : [],
  );
  const pictures: Rendering['pictures'] = {};
  for (const id of logoId ? [logoId, ...pictureIds] : pictureIds) {
    pictures[id] =
      `data:image/jpeg;base64,${(await buffer(await files.read(id))).toString('base64')}`;
  }
  return { document, pictures, agency: { name, phone, paperSize, logoId } };
}

/** Stores the bytes, and returns the row that will make them a file. */
async function write({ files }: Platform, id: string, order: PdfOrder, pdf: Uint8Array) {
  await files.write(id, Readable.from([Buffer.from(pdf)]));
  const { providerId, childId, name } = order;
  return {
    id,
    providerId,
    childId,
    name: `${name}.pdf`,
    contentType: 'application/pdf',
    size: pdf.length,
  };
}

/** No two sealings give the same bytes, so each try writes a file of its own and only the first counts. */
async function keepSealed(
  platform: Platform,
  entryId: string,
  job: PdfOrder & { sealFor: string },
  pdf: Uint8Array,
) {
  const file = await write(platform, randomUUID(), job, pdf);
  const first = await platform.db.transaction(async (tx) => {
    const { affected } = await tx.update(
      OutboxEntry,
      { id: entryId, doneAt: IsNull() },
      { doneAt: new Date(), payload: { fileId: file.id, name: job.name } },
    );
    if (!affected) return false;
    await tx.insert(StoredFile, file);
    const sha256 = createHash('sha256').update(pdf).digest('hex');
    await raise(tx, 'pdf.sealed', { subjectId: job.sealFor, fileId: file.id, sha256 });
    return true;
  });
  if (!first) await platform.files.remove(file.id);
}

/** Returns the way to stop. */
export async function startPdfJobs(platform: Platform): Promise<() => Promise<void>> {
  const { db, files } = platform;
  const thread = new PdfThread();
  const certificate = await openCertificate(platform, thread).catch(async (error: unknown) => {
    await thread.close();
    throw error;
  });

  const stop = await consume(platform, 'pdf', async ({ id: entryId, payload }) => {
    const job = payload as PdfJob;
    if ('sealFor' in job) {
      const rendering = await gather(platform, job.document);
      const pdf = await thread.run('drawSealed', {
        ...rendering,
        certificate: await certificate(),
      });
      return keepSealed(platform, entryId, job, pdf);
    }
    const id = job.fileId;
    if ('discard' in job) {
      await db.manager.delete(StoredFile, { id });
      return files.remove(id);
    }
    if (!(await db.manager.existsBy(StoredFile, { id }))) {
      const pdf = await thread.run('draw', await gather(platform, job.document));
      await db.manager.insert(StoredFile, await write(platform, id, job, pdf));
    }
    // The outbox is no place for a second copy of a child's record.
    await db.manager.update(OutboxEntry, entryId, { payload: { fileId: id, name: job.name } });
  });
  return () => stop().then(() => thread.close());
}
