import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** Gives a test run the folder in which its workers note their portals. Returns the way to stop those. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-run-'));
  process.env.HEARTH_TEST_RUN = folder;
  globalThis.stopPortals = async () => {
    const portals = readdirSync(folder).map((name) =>
      JSON.parse(readFileSync(join(folder, name), 'utf8')),
    );
    for (const { pid } of portals) signal(pid, 'SIGINT');
    for (const { pid, dataDir } of portals) {
      while (signal(pid, 0) && existsSync(join(dataDir, 'postgres/postmaster.pid')))
        await setTimeout(100);
      rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
    }
    rmSync(folder, { recursive: true });
  };
  return globalThis.stopPortals;
}
