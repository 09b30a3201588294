import type { Db } from '@hearth/server/database';
import { hashToken, seal, unseal } from '@hearth/server/platform';
import { fold } from '@hearth/server/sections';
import { Secret, TOTP } from 'otpauth';
import { LessThan } from 'typeorm';
import { renderSVG } from 'uqr';
import { User } from './account.entities';
import { readableGroups, secretBytes } from './tokens';

const RECOVERY_CODES = 10;

/** Gives a user a new secret, which counts only once they have entered a code made from it. */
export async function offerSecret(
  tx: Db,
  secretKey: string,
  issuer: string,
  user: User,
  callId?: string,
) {
  const hex = secretBytes(secretKey, 'two-step', user.id, callId).toString('hex', 0, 20);
  const totp = new TOTP({ issuer, label: user.username, secret: Secret.fromHex(hex) });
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

/** The codes that a call gives, their stored form, and whether that call has been made before. */
export function recoveryCodesFor(secretKey: string, user: User, callId?: string) {
  const groups = readableGroups(
    secretBytes(secretKey, 'recovery', user.id, callId),
    4 * RECOVERY_CODES,
  );
  const codes = Array.from({ length: RECOVERY_CODES }, () => groups.splice(0, 4).join('-'));
  const recoveryCodeHashes = codes.map((code) => hashToken(user.id + fold(code)));
  const issued = recoveryCodeHashes.some((hash) => user.recoveryCodeHashes.includes(hash));
  return { codes, recoveryCodeHashes, issued };
}

export async function turnOffTwoStep(tx: Db, userId: string): Promise<void> {
  await tx.update(User, userId, { twoStep: false, twoStepSecret: null, recoveryCodeHashes: [] });
}
