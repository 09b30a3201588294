import { createHash, randomBytes, randomInt } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** Tokens are stored only like this, so that a copy of the database lets nobody in. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

const LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const DIGITS = '23456789';

/** Groups like "kmt4-xwa7", without look-alikes, to be read out over the phone or copied by hand. */
export function readableSecret(groups: number): string {
  const pick = (from: string) => from.charAt(randomInt(from.length));
  return Array.from({ length: groups }, () =>
    [LETTERS, LETTERS, LETTERS, DIGITS].map(pick).join(''),
  ).join('-');
}
