import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import progress from 'cli-progress';
import type { Cleanup } from '../platform/cleanup';

/** A private place for the database's SQL, on its way into or out of an archive. */
export async function scratchDump(cleanup: Cleanup): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'hearth-dump-'));
  cleanup.add(() => rm(folder, { recursive: true, force: true }));
  return join(folder, 'database.sql');
}

/** Shows a bar on a terminal, and elsewhere a line every ten seconds. */
export async function withProgress<Result>(
  title: string,
  total: number,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new progress.SingleBar({
    format: `${title} [{bar}] {percentage}%`,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  bar.start(total, 0);
  return work((done) => bar.increment(done)).finally(() => bar.stop());
}
