import { equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, readdirSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createHash } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import lockfile from 'proper-lockfile';
import { eventually } from './eventually';
import { DEMO_PASSWORD, freePort, launch, scratchFolder } from './hearth';
import { query } from './query';

export const reports = join(import.meta.dirname, '../../tmp');
const kept = join(reports, 'seeded-demo');
const stampFile = `${kept}.stamp`;

/** Keeps owners, since as root the cluster belongs to "nobody". */
const copy = (from, to) => execFileSync('cp', ['-Rp', `${from}/.`, to]);

/** Waits for all jobs but mail. A job in hand is due when its lease ends, and a reminder much later. */
export function jobsDone(dataDir) {
  const unfinished = `SELECT FROM shared.outbox WHERE queue <> 'mail' AND done_at IS NULL AND due_at < now() + interval '61 seconds'`;
  return eventually(async () => equal((await query(dataDir, unfinished)).length, 0));
}

async function seed() {
  const DATA_DIR = scratchFolder();
  const running = await launch(['start', '--demo'], {
    DATA_DIR,
    DEMO_PASSWORD,
    PORT: await freePort(),
  });
  await jobsDone(DATA_DIR).finally(() => running.stop());
  rmSync(kept, { recursive: true, force: true });
  mkdirSync(kept);
  copy(DATA_DIR, kept);
  rmSync(DATA_DIR, { recursive: true });
}

/** Changes with any migration or demo data. */
function seedsHash() {
  const paths = ['apps', 'libs'].flatMap((top) =>
    readdirSync(join(reports, '..', top), { recursive: true }).map((path) =>
      join(reports, '..', top, path),
    ),
  );
  const seeds = paths.filter((path) => /\/(migrations|demo)\/[\w-]+\.ts$/.test(path)).toSorted();
  return seeds
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha1'))
    .digest('hex');
}

/** Fills a DATA_DIR with a demo. That is seeded once an hour and when its seeds change, to spare each test the wait. */
export async function copySeededDemo(dataDir) {
  const stamp = [seedsHash(), dateIn('America/Chicago'), new Date().getUTCHours()].join();
  mkdirSync(reports, { recursive: true });
  const retries = { retries: 1200, factor: 1, minTimeout: 100 };
  const release = await lockfile.lock(kept, { realpath: false, retries });
  try {
    if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) await seed();
    writeFileSync(stampFile, stamp);
    copy(kept, dataDir);
  } finally {
    await release();
  }
}
