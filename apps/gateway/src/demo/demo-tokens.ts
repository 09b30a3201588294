import { addDays, TRANSFER_RECORDS } from '@hearth/contracts';
import { agencyToday, hearth } from '@hearth/server/access';
import type { Platform } from '@hearth/server/platform';
import { makeToken } from '../api-tokens/api-tokens';
import { demoCaller } from './demo-users';

/** Its secret is thrown away, so it lets nobody in. */
export async function seedDemoTokens({ db, secretKey }: Platform): Promise<void> {
  const visit = { ...hearth, caller: await demoCaller(db.manager, 'admin') };
  await db.transaction((tx) =>
    makeToken(tx, visit, secretKey, {
      id: undefined,
      name: 'Nightly import from the state',
      permissions: [TRANSFER_RECORDS.name],
      expiresOn: addDays(agencyToday(visit), 300),
    }),
  );
}
