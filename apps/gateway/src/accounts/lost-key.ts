import { hearth } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { arrayOf, readValue, rowsOf, select, type Db } from '@hearth/server/database';
import { opens } from '@hearth/server/platform';
import { IsNull, Not } from 'typeorm';
import { Phone } from '../notices/phone.entity';
import { endPushes } from '../notices/pushes';
import { mailNews } from './account-mail';
import { User } from './account.entities';
import { turnOffTwoStep } from './two-step';

/** Turns off two-step sign-in wherever this key cannot read the secret. Returns for how many people it was on. */
export async function forgetUnreadableSecrets(tx: Db, secretKey: string): Promise<number> {
  // Push subscriptions were for the key's own VAPID pair, and a code is sealed.
  await endPushes(tx, { pushEndpoint: Not(IsNull()) });
  await tx.updateAll(Phone, { newNumber: null, sealedCode: null, codeExpiresAt: null });
  const users = await tx.findBy(User, { twoStepSecret: Not(IsNull()) });
  const lost = users.filter(({ twoStepSecret }) => !opens(secretKey, twoStepSecret ?? ''));
  for (const { id } of lost) await turnOffTwoStep(tx, id);
  const told = lost.filter(({ twoStep }) => twoStep);
  for (const user of told) {
    await mailNews(tx, user, 'Two-step sign-in was turned off');
    await audit(tx, hearth, { action: 'account.two-step-off', subjectId: user.id });
  }
  return told.length;
}

/** What the portal's key has sealed of the logins. */
export function sealedSecrets(db: Db): Promise<string[]> {
  const user = rowsOf(User);
  return readValue(
    db,
    arrayOf(select({ secret: user.twoStepSecret.$notNull() }).from(user).where(user.twoStep)),
  );
}
