import { randomUUID } from 'node:crypto';
import type { DocumentData } from '@hearth/contracts';
import { concerning, type RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { sendFile } from '../files/downloads';
import type { Platform } from '../platform/platform';
import { enqueue } from './outbox';

const ON_DEMAND_MS = 10 * 60_000;

export interface PdfOrder {
  document: DocumentData;
  /** Without .pdf. It shows in download folders, so it names no child. */
  name: string;
  providerId?: string;
  childId?: string;
}

/** An outbox payload for the pdf queue. */
export type PdfJob =
  ({ fileId: string } & (PdfOrder | { discard: true })) | (PdfOrder & { sealFor: string });

/** Has a PDF made and kept. Returns the id that its file will have. */
export async function orderPdf(tx: Db, order: PdfOrder): Promise<string> {
  const fileId = randomUUID();
  await enqueue(tx, 'pdf', { ...order, fileId } satisfies PdfJob);
  return fileId;
}

/** Has a PDF made, sealed and kept. The event `pdf.sealed` tells of its file. */
export async function orderSealedPdf(tx: Db, subjectId: string, order: PdfOrder): Promise<void> {
  await enqueue(tx, 'pdf', { ...order, sealFor: subjectId } satisfies PdfJob);
}

/** Has a PDF made for this one download, and waits for it. */
export async function sendPdf(
  platform: Platform,
  visit: RowVisit,
  name: string,
  document: DocumentData,
) {
  const fileId = await platform.db.transaction(async (tx) => {
    const id = await orderPdf(tx, { name, document, ...concerning(visit) });
    await enqueue(tx, 'pdf', { fileId: id, discard: true } satisfies PdfJob, {
      dueAt: new Date(Date.now() + ON_DEMAND_MS),
    });
    return id;
  });
  return sendFile(platform, visit, fileId);
}
