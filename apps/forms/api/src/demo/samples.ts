import type { Caller } from '@hearth/contracts';
import { hearth } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { publishDesign } from '../builder/write-designs';
import { samples } from '../migrations/sample-forms';

export async function publishSamples(tx: Db, caller: Caller) {
  for (const { id } of Object.values(samples))
    await publishDesign(tx, { ...hearth, caller }, id, 1);
}
