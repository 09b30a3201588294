import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client, DEMO_PASSWORD, scratchFolder } from '../testing/index.ts';
import { startOneProcess } from './deployment.js';

/** A build seeds its own demo, since an older one cannot open a newer one's data. */
async function startDemo(checkout) {
  const dataDir = scratchFolder();
  const how = checkout && [process.execPath, join(checkout, 'dist/server/hearth.js')];
  const start = () => startOneProcess(dataDir, {}, how);
  const portal = await start();
  const family = await new Client(portal.url).signIn('foster', DEMO_PASSWORD);
  return { ...portal, dataDir, family, start };
}

/** Runs some work against the demo of this build, `ours`, and that of the checkout `against`, `theirs`, if there is one. */
export async function withDemos(against, work) {
  const demos = {};
  try {
    demos.ours = await startDemo();
    if (against) demos.theirs = await startDemo(against);
    return await work(demos);
  } finally {
    for (const { stop, dataDir } of Object.values(demos)) {
      await stop();
      rmSync(dataDir, { recursive: true });
    }
  }
}
