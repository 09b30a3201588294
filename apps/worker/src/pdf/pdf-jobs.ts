import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { pdfSealed } from '@hearth/agreements-contract';
import type { Db } from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import {
  consume,
  OutboxEntry,
  PdfDownload,
  pdfFileName,
  raise,
  RefusedError,
  whileWanted,
  type PdfJob,
  type PdfOrder,
} from '@hearth/server/outbox';
import { TooHeavyError, type Platform } from '@hearth/server/platform';
import { IsNull } from 'typeorm';
import { openCertificate } from './certificate';
import { gather } from './gather';
import { PdfThread } from './thread';

/** Long jobs wait at their thread, where homes take turns, rather than in the order of the queue. */
const LONG_JOBS_IN_HAND = 20;

function keep(
  { files }: Platform,
  id: string,
  { providerId, childId, ...order }: PdfOrder,
  pdf: Uint8Array,
  andThen?: (tx: Db) => Promise<void>,
) {
  const file = { id, providerId, childId, name: pdfFileName(order), size: pdf.length };
  return files.keep({ [id]: () => Readable.from([Buffer.from(pdf)]) }, async (tx) => {
    await tx.insert(StoredFile, { ...file, contentType: 'application/pdf' });
    await andThen?.(tx);
  });
}

class AlreadySealed extends Error {}

/** No two sealings give the same bytes, so each try writes a file of its own and only the first counts. */
async function keepSealed(
  platform: Platform,
  entryId: string,
  job: PdfOrder & { sealFor: string },
  pdf: Uint8Array,
) {
  const fileId = randomUUID();
  await keep(platform, fileId, job, pdf, async (tx) => {
    const { affected } = await tx.update(
      OutboxEntry,
      { id: entryId, doneAt: IsNull() },
      { doneAt: new Date(), payload: { fileId } },
    );
    if (!affected) throw new AlreadySealed();
    const sha256 = createHash('sha256').update(pdf).digest('hex');
    await raise(tx, pdfSealed, { subjectId: job.sealFor, fileId, sha256 });
  }).catch((error: unknown) => {
    if (!(error instanceof AlreadySealed)) throw error;
  });
}

/** Returns the way to stop. */
export async function startPdfJobs(platform: Platform): Promise<() => Promise<void>> {
  const { db, files } = platform;
  const short = new PdfThread();
  const long = new PdfThread({ memoryMb: 640, idleMs: 15_000 });
  const certificate = await openCertificate(platform, short).catch(async (error: unknown) => {
    await short.close();
    throw error;
  });

  async function work(thread: PdfThread, { id: entryId, payload }: OutboxEntry) {
    const job = payload as PdfJob;
    if ('sealFor' in job) {
      const sealing = { ...(await gather(platform, job)), certificate: await certificate() };
      return keepSealed(platform, entryId, job, await thread.run('drawSealed', sealing));
    }
    const id = job.fileId;
    if ('discard' in job) {
      await db.manager.delete(PdfDownload, { id });
      await db.manager.delete(StoredFile, { id });
      return files.remove(id);
    }
    if ('document' in job && !(await db.manager.existsBy(StoredFile, { id }))) {
      const draw = async (signal?: AbortSignal) => {
        const terms = { signal, party: job.providerId };
        await keep(platform, id, job, await thread.run('draw', await gather(platform, job), terms));
      };
      await (job.onDemand ? whileWanted(db.manager, id, draw) : draw());
    }
    // The outbox is no place for a second copy of a child's record.
    await db.manager.update(OutboxEntry, entryId, { payload: { fileId: id } });
  }

  const on = (thread: PdfThread) => (entry: OutboxEntry) =>
    work(thread, entry).catch((error: unknown) => {
      throw error instanceof TooHeavyError ? new RefusedError(error.message) : error;
    });
  const stops = [
    await consume(platform, 'pdf', on(short)),
    await consume(platform, 'long-pdf', on(long), LONG_JOBS_IN_HAND),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    await Promise.all([short.close(), long.close()]);
  };
}
