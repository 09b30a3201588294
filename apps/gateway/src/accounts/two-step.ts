import { fold, seal, unseal, type Db } from '@hearth/server';
import { Secret, TOTP } from 'otpauth';
import { LessThan } from 'typeorm';
import { renderSVG } from 'uqr';
import { User } from './account.entities';
import { hashToken, readableSecret } from './tokens';

const RECOVERY_CODES = 10;

/** Gives a user a new secret, which counts only once they have entered a code made from it. */
export async function offerSecret(tx: Db, secretKey: string, issuer: string, user: User) {
  const totp = new TOTP({ issuer, label: user.username, secret: new Secret() });
  const secret = totp.secret.base32;
  await tx.update(User, user.id, { twoStepSecret: seal(secretKey, secret), twoStepCounter: 0 });
  const uri = totp.toString();
  return {
    secret,
    uri,
    qrCode: `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 3 }))}`,
  };
}

/** Whether this is the app's code for now, or for the step before or after. Each works once. */
export async function spendAppCode(db: Db, secretKey: string, user: User, code: string) {
  if (!user.twoStepSecret) return false;
  const totp = new TOTP({ secret: unseal(secretKey, user.twoStepSecret) });
  const timestamp = Date.now();
  const drift = /^\d{6}$/.test(fold(code))
    ? totp.validate({ token: fold(code), timestamp, window: 1 })
    : null;
  if (drift === null) return false;
  const twoStepCounter = totp.counter({ timestamp }) + drift;
  const { affected } = await db.update(
    User,
    { id: user.id, twoStepCounter: LessThan(twoStepCounter) },
    { twoStepCounter },
  );
  return affected === 1;
}

export async function spendRecoveryCode(db: Db, user: User, code: string): Promise<boolean> {
  const [, spent] = await db.query<[unknown, number]>(
    `UPDATE gateway.users SET recovery_code_hashes = array_remove(recovery_code_hashes, $2)
     WHERE id = $1 AND $2 = ANY(recovery_code_hashes)`,
    [user.id, hashToken(user.id + fold(code))],
  );
  return spent === 1;
}

export async function renewRecoveryCodes(tx: Db, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => readableSecret(4));
  await tx.update(User, userId, {
    recoveryCodeHashes: codes.map((code) => hashToken(userId + fold(code))),
  });
  return codes;
}

export async function turnOffTwoStep(tx: Db, userId: string): Promise<void> {
  await tx.update(User, userId, { twoStep: false, twoStepSecret: null, recoveryCodeHashes: [] });
}
