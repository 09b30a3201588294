import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { importLimit, type ImportReport, type SheetFormat } from '@hearth/contracts';
import {
  exportSection,
  hearth,
  importSection,
  PlainError,
  type Settings,
  withScratchFile,
} from '@hearth/server';
import progress from 'cli-progress';
import type { Cleanup } from '../platform/cleanup';
import { openPortal } from '../platform/open-platform';
import { tableNamed } from '../services';

async function readImport(path: string): Promise<Buffer> {
  const file = await stat(path).catch(() => undefined);
  if (!file || file.isDirectory()) throw new PlainError(`There is no file ${path}.`);
  if (file.size > importLimit.bytes) throw new PlainError(importLimit.refusal);
  // A pipe has no size until it is read.
  const bytes = await buffer(createReadStream(path, { end: importLimit.bytes }));
  if (bytes.length > importLimit.bytes) throw new PlainError(importLimit.refusal);
  return bytes;
}

function print({ notices, errors, saved, created, updated, unchanged }: ImportReport): void {
  for (const notice of notices) console.error(`Note: ${notice}`);
  for (const { line, column, message } of errors)
    console.error(`Line ${line}, ${column}: ${message}`);
  if (errors.length > 0) {
    throw new PlainError(
      `Nothing was imported. Fix ${errors.length === 1 ? 'this' : 'these'} and try again.`,
    );
  }
  console.log(
    saved
      ? `${created} added, ${updated} changed, ${unchanged} unchanged.`
      : `Dry run, nothing saved: ${created} to add, ${updated} to change, ${unchanged} unchanged.`,
  );
}

export async function importFile(
  { section, path, dryRun }: { section: string; path: string; dryRun: boolean },
  settings: Settings,
  cleanup: Cleanup,
): Promise<void> {
  const table = tableNamed(section);
  const bytes = await readImport(path);
  const { platform } = await openPortal(settings, cleanup);
  const bar = new progress.SingleBar({
    format: 'Importing [{bar}] {percentage}%',
    clearOnComplete: true,
  });
  bar.start(1, 0);
  const options = { actor: hearth, dryRun, onProgress: (share: number) => bar.update(share) };
  const report = withScratchFile([bytes], (copy) =>
    importSection(platform.db, table, copy, options),
  );
  print(await report.finally(() => bar.stop()));
}

export async function exportFile(
  { section, format }: { section: string; format: SheetFormat },
  settings: Settings,
  cleanup: Cleanup,
): Promise<void> {
  const table = tableNamed(section);
  const { platform } = await openPortal(settings, cleanup);
  await exportSection(platform.db.manager, table, hearth, format, process.stdout).catch(
    (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has had enough.
      if (error.code !== 'EPIPE') throw error;
    },
  );
}
