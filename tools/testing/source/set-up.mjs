// Before jest runs a server's tests: the command's own folder, and the run's database server.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '#build/swc.js';
import { compiled } from './folders.js';

/** Threads and killable processes cannot share the loaded source, and start twice as fast from one file. */
async function bundleInto(folder) {
  const [{ rspack }, { serverConfig }] = await Promise.all([
    import('@rspack/core'),
    import('#build/server.js'),
  ]);
  const stats = await promisify(rspack)(serverConfig(join(root, 'apps/cli'), folder));
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}

/** Without the `demo`, the run has no database server either. */
export default async function setUp({ demo = true } = {}) {
  mkdirSync(compiled, { recursive: true });
  const beside = (process.env.HEARTH_BESIDE = mkdtempSync(join(compiled, '../server-')));
  globalThis.fromSource = await import('./command.js');
  const [{ default: startRun }] = await Promise.all([import('../run.ts'), bundleInto(beside)]);
  const stopRun = demo ? await startRun() : async () => undefined;
  globalThis.stopRun = async () => {
    // With no workers, the tests have borrowed theirs in this process.
    await Promise.allSettled([globalThis.fromSource.lasting.portal?.then(({ stop }) => stop())]);
    await stopRun().finally(() => rmSync(beside, { recursive: true }));
  };
}
