import { addDays, agencyToday, TRANSFER_RECORDS } from '@hearth/contracts';
import type { Platform } from '@hearth/server/platform';
import { makeToken } from '../api-tokens/api-tokens';
import { demoCaller } from './demo-users';

/** Its secret is thrown away, so it lets nobody in. */
export async function seedDemoTokens({ db, secretKey }: Platform): Promise<void> {
  const visit = { caller: await demoCaller(db.manager, 'admin'), ip: null };
  await db.transaction((tx) =>
    makeToken(tx, visit, secretKey, {
      id: undefined,
      name: 'Nightly import from the state',
      permissions: [TRANSFER_RECORDS.name],
      expiresOn: addDays(agencyToday(), 300),
    }),
  );
}
