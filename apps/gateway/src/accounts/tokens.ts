import { hkdfSync } from 'node:crypto';
import { newToken } from '@hearth/server/platform';

/**
 * The bytes of a new secret. They follow from the random id of the call and the portal's key, so a call
 * that is repeated gives the same secret, though neither the id nor the secret is stored.
 */
export const secretBytes = (
  secretKey: string,
  purpose: string,
  userId: string,
  callId = newToken(),
) => Buffer.from(hkdfSync('sha256', secretKey, callId, `${purpose} ${userId}`, 512));

const LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const DIGITS = '23456789';

/** Groups like "kmt4", without look-alikes, to be read out over the phone or copied by hand. */
export const readableGroups = (bytes: Buffer, count: number): string[] =>
  Array.from({ length: count }, (_, group) =>
    [LETTERS, LETTERS, LETTERS, DIGITS]
      .map((from, place) => from.charAt(bytes.readUInt16BE(8 * group + 2 * place) % from.length))
      .join(''),
  );
