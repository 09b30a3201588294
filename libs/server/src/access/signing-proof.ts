import { createSigner, createVerifier } from 'fast-jwt';

const aud = 'signing-proof';

export type ProvenBy = 'password' | 'passkey';

/** The gateway's word that a user has just typed their password or used a passkey, in order to sign one thing. */
export const issueProof = (key: string, userId: string, subjectId: string, by: ProvenBy): string =>
  createSigner({ key, aud, sub: userId, expiresIn: 120_000 })({ subjectId, by });

/** What a proof was earned with, if it is good for this user and this thing. */
export function readProof(key: string, proof: string, userId: string, subjectId: string) {
  const verify = createVerifier({
    key,
    allowedAud: aud,
    allowedSub: userId,
    requiredClaims: ['aud', 'sub', 'exp'],
    algorithms: ['HS256'],
  });
  try {
    const claims = verify(proof) as { subjectId: string; by: ProvenBy };
    return claims.subjectId === subjectId ? claims.by : undefined;
  } catch {
    return undefined;
  }
}
