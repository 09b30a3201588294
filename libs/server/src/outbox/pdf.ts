import { randomUUID } from 'node:crypto';
import type { DocumentData, Language } from '@hearth/contracts';
import type { Db } from '../database/database';
import { fileName } from '../files/file-names';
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

interface PdfName {
  /** What it is. System status shows this to people who may not see children, so it names nobody. */
  name: string;
  /** Whose it is, and of when. */
  about?: string[];
}

export interface PdfOrder extends PdfName {
  document: DocumentData | Award;
  /** That its values are written in, if not English. The worker translates its labels. */
  language?: Language;
  providerId?: string;
  childId?: string;
}

/** An outbox payload for a PDF queue. One that is done keeps only its `fileId`. */
export type PdfJob =
  | ({ fileId: string } & ((PdfOrder & { onDemand?: true }) | { discard?: true }))
  | (PdfOrder & { sealFor: string });

export const pdfFileName = ({ name, about = [] }: PdfName) =>
  fileName([name, ...about].join(' - '), 'pdf');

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
