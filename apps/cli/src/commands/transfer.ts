import { createReadStream } from 'node:fs';
import { rm, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { importLimit, type ImportAnswers, type SheetFormat } from '@hearth/contracts';
import { fullReach, hearth } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { withScratchFile } from '@hearth/server/files';
import { PlainError } from '@hearth/server/platform';
import type { SectionTable } from '@hearth/server/sections';
import {
  exportSection,
  importSection,
  lastImport,
  reportFile,
  undoImport,
} from '@hearth/server/transfer';
import progress from 'cli-progress';
import type { Invocation } from '../platform/invocation';
import { openPortal } from '../platform/open-platform';
import { tableNamed } from '../services';
import { printReport } from './import-report';

/** A pipe has no size until it is read, and can be read only once. */
async function* withinLimit(path: string) {
  const file = createReadStream(path);
  for await (const piece of file) {
    if (file.bytesRead > importLimit.bytes) throw new PlainError(importLimit.refusal);
    yield piece as Buffer;
  }
}

async function requireFile(path: string): Promise<void> {
  const file = await stat(path).catch(() => undefined);
  if (!file || file.isDirectory()) throw new PlainError(`There is no file ${path}.`);
  if (file.size > importLimit.bytes) throw new PlainError(importLimit.refusal);
}

/** The report's file is made before the work, so that a bad path stops it, and never takes another's place. */
async function withReport<Done extends { id: string }>(
  db: Db,
  table: SectionTable,
  path: string | undefined,
  work: () => Promise<Done>,
): Promise<Done> {
  if (!path) return work();
  await writeFile(path, '\uFEFF', { flag: 'wx', mode: 0o600 });
  const done = await work().catch(async (error: unknown) => {
    await rm(path);
    throw error;
  });
  await writeFile(path, reportFile(db, table, fullReach, done.id), { flag: 'a' });
  return done;
}

export interface ImportFlags extends ImportAnswers {
  dryRun: boolean;
  report?: string;
}

export async function importFile(
  { section, path, report: reportPath, ...flags }: ImportFlags & { section: string; path: string },
  invocation: Invocation,
): Promise<void> {
  const table = tableNamed(section);
  await requireFile(path);
  const { db } = (await openPortal(invocation)).platform;
  const bar = new progress.SingleBar({
    format: 'Importing [{bar}] {percentage}%',
    clearOnComplete: true,
    stream: invocation.stderr,
  });
  const options = {
    ...flags,
    actor: hearth,
    fileName: basename(path),
    onProgress: (share: number) => bar.update(share),
  };
  const report = await withReport(db.manager, table, reportPath, () => {
    bar.start(1, 0);
    return withScratchFile(withinLimit(path), (copy) =>
      importSection(db, table, copy, options),
    ).finally(() => bar.stop());
  });
  await printReport(db.manager, report, invocation);
}

export async function undoLastImport(
  { section, report }: { section: string; report?: string },
  invocation: Invocation,
): Promise<void> {
  const table = tableNamed(section);
  const { db } = (await openPortal(invocation)).platform;
  const last = await lastImport(db.manager, table.section.name);
  if (!last) throw new PlainError(`There is no import of ${section} to undo.`);
  if (last.undone?.kept === 0)
    throw new PlainError(`The last import, of ${last.fileName}, is undone already.`);
  const { undone } = await withReport(db.manager, table, report, () =>
    undoImport(db, table, hearth, last.id),
  );
  invocation.print.log(
    `Undid ${last.fileName}: ${undone?.removed} removed, ${undone?.restored} restored, ${undone?.kept} left as they are.`,
  );
}

export async function exportFile(
  { section, format }: { section: string; format: SheetFormat },
  invocation: Invocation,
): Promise<void> {
  const table = tableNamed(section);
  const { platform } = await openPortal(invocation);
  await exportSection(platform.db.manager, table, hearth, format, invocation.stdout).catch(
    (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has had enough.
      if (error.code !== 'EPIPE') throw error;
    },
  );
}
