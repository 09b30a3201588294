import { randomUUID } from 'node:crypto';
import type { DocumentData } from '@hearth/contracts';
import type { Db } from '../database/database';
import { enqueue } from './outbox';

/** A certificate to frame. */
export interface Award {
  title: string;
  person: string;
  course: string;
  credit: string;
  date: string;
  /** The agency, if none is given. */
  signer?: string;
  /** The small print. */
  note: string;
}

export interface PdfOrder {
  document: DocumentData | Award;
  /** Without .pdf: what it is, whose, and of when. */
  name: string;
  providerId?: string;
  childId?: string;
}

/** An outbox payload for a PDF queue. One that is done keeps only its `fileId`. */
export type PdfJob =
  | ({ fileId: string } & ((PdfOrder & { onDemand?: true }) | { discard?: true }))
  | (PdfOrder & { sealFor: string });

/** A file's name from what it is, whose, and of when. */
export const nameFrom = (...parts: string[]) => parts.join(' - ');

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
