import { phrased } from '@hearth/contracts';
import { agencySettings } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { hash, verify } from '@node-rs/argon2';

/** Argon2id (the library's default) at OWASP's minimum cost: 19 MiB, two passes. */
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const hashPassword = (password: string) => hash(password.normalize('NFKC'), cost);

/** With no stored hash it does the same work, so that an unknown account answers no sooner. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}

/** Why a new password is refused, if it is. */
async function passwordFault(password: string, minLength: number) {
  if ([...password].length < minLength)
    return phrased('Use at least {{minLength}} characters', { minLength });
  if (!/\p{L}/u.test(password)) return 'Include at least one letter';
  if (!/\d/.test(password)) return 'Include at least one digit';
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return dictionary['passwords-common'].includes(password.toLowerCase())
    ? 'This password is too common. Choose one that is harder to guess'
    : undefined;
}

/** The hash of a password that meets the agency's rules. */
export async function hashNewPassword(db: Db, password: string): Promise<string> {
  const fault = await passwordFault(password, (await agencySettings(db)).minPasswordLength);
  if (fault) throw refuse('password', fault);
  return hashPassword(password);
}
