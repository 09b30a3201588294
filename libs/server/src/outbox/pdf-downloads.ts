import { createHash, randomUUID } from 'node:crypto';
import { Column, CreateDateColumn, Entity, PrimaryColumn } from 'typeorm';
import { concerning, type RowVisit } from '../access/visit';
import { agencySettings } from '../agency/agency';
import { lockFor, type Db } from '../database/database';
import { awaitPdf, sendFile } from '../files/downloads';
import { StoredFile } from '../files/file.entity';
import { Problem } from '../http/problem';
import type { Platform } from '../platform/platform';
import { TooHeavyError } from '../platform/thread';
import { enqueue } from './outbox';
import type { PdfJob, PdfOrder } from './pdf';

const KEPT_MS = 10 * 60_000;
/** Those who wait say so, and the worker looks, this often. */
const PULSE_MS = 1000;
const PATIENCE_SECONDS = 3;
/** For someone who was told to try again in a minute. */
const LATER_SECONDS = 120;

/** In bytes of a document's text. From the first it takes the long lane, and past the second it is refused. */
const LONG = 50_000;
const LONGEST = 3_000_000;

/** A PDF that is made for a download, under the id of its file. All who ask for the same one share it. */
@Entity({ schema: 'shared', name: 'pdf_downloads' })
export class PdfDownload {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') digest!: string;
  @Column('timestamptz') wantedUntil!: Date;
  @Column('boolean', { default: false }) tooHeavy!: boolean;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

const tooLong = () => new Problem(422, 'This is too much for one PDF. Choose fewer days.');

/** Joins the download of this digest, or orders it. One that is half way to being discarded is not joined. */
async function want(tx: Db, digest: string, seconds: number, order: (id: string) => Promise<void>) {
  await lockFor(tx, digest);
  const [[joined]] = await tx.query<[Pick<PdfDownload, 'id' | 'tooHeavy'>[]]>(
    `UPDATE shared.pdf_downloads SET wanted_until = greatest(wanted_until, now() + make_interval(secs => $2))
     WHERE digest = $1 AND created_at > now() - make_interval(secs => $3) RETURNING id, too_heavy AS "tooHeavy"`,
    [digest, seconds, KEPT_MS / 2000],
  );
  if (joined?.tooHeavy) throw tooLong();
  if (joined) return joined.id;
  const id = randomUUID();
  await tx.query(
    `INSERT INTO shared.pdf_downloads (id, digest, wanted_until) VALUES ($1, $2, now() + make_interval(secs => $3))`,
    [id, digest, seconds],
  );
  await order(id);
  const dueAt = new Date(Date.now() + KEPT_MS);
  await enqueue(tx, 'pdf', { fileId: id, discard: true } satisfies PdfJob, { dueAt });
  return id;
}

/** Has a PDF made for a download, and waits for it while the caller does. */
export async function sendPdf(
  platform: Platform,
  visit: RowVisit,
  pdf: Pick<PdfOrder, 'name' | 'about' | 'document' | 'language'>,
  gone: AbortSignal,
) {
  const { db } = platform;
  const order = { ...pdf, ...concerning(visit), onDemand: true } as const;
  const text = JSON.stringify([order, await agencySettings(db.manager)]);
  const bytes = Buffer.byteLength(text);
  if (bytes > LONGEST) throw tooLong();
  const digest = createHash('sha256').update(text).digest('hex');
  const lane = bytes > LONG ? 'long-pdf' : 'pdf';
  const wantFor = (seconds: number) =>
    db.transaction((tx) =>
      want(tx, digest, seconds, async (fileId) => {
        await enqueue(tx, lane, { ...order, fileId } satisfies PdfJob);
      }),
    );

  let wanted = { id: '', at: 0 };
  async function find() {
    gone.throwIfAborted();
    if (Date.now() - wanted.at > PULSE_MS) {
      wanted = { id: await wantFor(PATIENCE_SECONDS), at: Date.now() };
      platform.activity.emit('awaited');
    }
    return db.manager.findOneBy(StoredFile, { id: wanted.id });
  }
  const { id } = await awaitPdf(find).catch(async (error: unknown) => {
    if (error instanceof Problem && error.status === 503) await wantFor(LATER_SECONDS);
    throw error;
  });
  return sendFile(platform, visit, id);
}

/** For the worker: draws a download, unless or until nobody waits for it. */
export async function whileWanted(
  db: Db,
  id: string,
  draw: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const unwanted = new AbortController();
  async function look() {
    await db.query('DELETE FROM shared.pdf_downloads WHERE id = $1 AND wanted_until < now()', [id]);
    if (!(await db.existsBy(PdfDownload, { id }))) unwanted.abort();
  }
  await look();
  if (unwanted.signal.aborted) return;
  const looking = setInterval(() => void look().catch(() => undefined), PULSE_MS);
  try {
    await draw(unwanted.signal);
  } catch (error) {
    if (error instanceof TooHeavyError) await db.update(PdfDownload, id, { tooHeavy: true });
    else if (!unwanted.signal.aborted) throw error;
  } finally {
    clearInterval(looking);
  }
}
