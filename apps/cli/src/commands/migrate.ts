import { PlainError, schemaDrift, type Settings } from '@hearth/server';
import type { Cleanup } from '../platform/cleanup';
import { openPlatform } from '../platform/open-platform';

export async function migrate(check: boolean, settings: Settings, cleanup: Cleanup): Promise<void> {
  const { platform, migrated } = await openPlatform(settings, cleanup);
  for (const name of migrated) console.log(`Ran ${name}`);
  const drift = check ? await schemaDrift(platform.db) : [];
  for (const statement of drift) console.log(`${statement};`);
  if (drift.length > 0)
    throw new PlainError('The database differs from the entities by the SQL above.');
  console.log('The database is up to date.');
}
