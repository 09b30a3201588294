import { createSigner, createVerifier } from 'fast-jwt';

const aud = 'password-proof';

/** The gateway's word that a user has just typed their password, in order to sign one thing. */
export const provePassword = (key: string, userId: string, subjectId: string): string =>
  createSigner({ key, aud, sub: userId, expiresIn: 120_000 })({ subjectId });

export function isProof(key: string, proof: string, userId: string, subjectId: string): boolean {
  const verify = createVerifier({
    key,
    allowedAud: aud,
    allowedSub: userId,
    requiredClaims: ['aud', 'sub', 'exp'],
    algorithms: ['HS256'],
  });
  try {
    return (verify(proof) as { subjectId?: string }).subjectId === subjectId;
  } catch {
    return false;
  }
}
