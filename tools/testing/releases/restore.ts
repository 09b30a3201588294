import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { hearth } from '../hearth';
import { startPortal } from '../portal';
import { queryAt } from '../query';

const fileOf = (format, name) => join(import.meta.dirname, String(format), name);

/** What the release read from its backup, and what it takes to sign in with two steps. */
export const recordingOf = (format) =>
  JSON.parse(gunzipSync(readFileSync(fileOf(format, 'reads.json.gz'))));

export async function restoreRelease(format, stores) {
  const { code, stderr } = await hearth(['restore', fileOf(format, 'backup.tar.gz')], stores);
  equal(code, 0, stderr);
}

/** Today's portal on a release's backup. `plant` is SQL for that release's tables, run before any migration. */
export const startRelease = (format, plant = undefined, options = {}) =>
  startPortal({
    ...options,
    async fill(stores) {
      await restoreRelease(format, stores);
      if (plant) await queryAt(stores.DATABASE_URL, plant);
    },
  });
