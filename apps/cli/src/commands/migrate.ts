import { schemaDrift } from '@hearth/server/database';
import { PlainError } from '@hearth/server/platform';
import type { Invocation } from '../platform/invocation';
import { openPlatform } from '../platform/open-platform';

export async function migrate(check: boolean, invocation: Invocation): Promise<void> {
  const { print } = invocation;
  const { platform, migrated } = await openPlatform(invocation);
  for (const name of migrated) print.log(`Ran ${name}`);
  const drift = check ? await schemaDrift(platform.db) : [];
  for (const statement of drift) print.log(`${statement};`);
  if (drift.length > 0)
    throw new PlainError('The database differs from the entities by the SQL above.');
  print.log('The database is up to date.');
}
