import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { DocumentData } from '@hearth/contracts';
import {
  agencySettings,
  consume,
  OutboxEntry,
  StoredFile,
  type PdfJob,
  type Platform,
} from '@hearth/server';
import { Piscina } from 'piscina';
import type { Rendering } from './render';

const IDLE_MS = 60_000;
const LONGEST_RENDER_MS = 120_000;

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

/** Makes PDFs on a thread of their own, which goes away when there are none. Returns the way to stop. */
export async function startPdfJobs(platform: Platform): Promise<() => Promise<void>> {
  const { db, files } = platform;
  // The thread's bundle lies beside the command's.
  const thread = new Piscina<Rendering, Uint8Array>({
    filename: join(__dirname, 'pdf-thread.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  const stop = await consume(platform, 'pdf', async ({ id: entryId, payload }) => {
    const job = payload as PdfJob;
    const id = job.fileId;
    if ('discard' in job) {
      await db.manager.delete(StoredFile, { id });
      return files.remove(id);
    }
    if (!(await db.manager.existsBy(StoredFile, { id }))) {
      const pdf = Buffer.from(
        await thread.run(await gather(platform, job.document), {
          signal: AbortSignal.timeout(LONGEST_RENDER_MS),
        }),
      );
      await files.write(id, Readable.from([pdf]));
      const { providerId, childId } = job;
      await db.manager.insert(StoredFile, {
        id,
        providerId,
        childId,
        name: `${job.name}.pdf`,
        contentType: 'application/pdf',
        size: pdf.length,
      });
    }
    // The outbox is no place for a second copy of a child's record.
    await db.manager.update(OutboxEntry, entryId, { payload: { fileId: id, name: job.name } });
  });
  return () => stop().then(() => thread.destroy());
}
