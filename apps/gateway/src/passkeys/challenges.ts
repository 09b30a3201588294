import { Limiter } from '@hearth/server/access';
import { Problem } from '@hearth/server/http';
import { newToken, Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';
import { createSigner, createVerifier } from 'fast-jwt';

/** Less than the quarter of an hour for which a `Limiter` remembers that one was spent. */
export const CHALLENGE_MS = 5 * 60_000;

/** What a challenge may be answered for. It is good for nothing else. */
export type Purpose = 'sign in' | `add for ${string}` | `sign ${string} as ${string}`;

const audienceOf = (purpose: Purpose) => `passkey ${purpose}`;

const stale = () => new Problem(400, 'That took too long, or was already used. Please try again.');

/** A challenge is signed and not stored, so a stranger who asks for many fills no table. */
@Injectable()
export class Challenges {
  private readonly uses: Limiter;

  constructor(private readonly platform: Platform) {
    this.uses = new Limiter(platform.db, 'passkey-challenge', 1);
  }

  issue(purpose: Purpose): string {
    const key = this.platform.secretKey;
    const aud = audienceOf(purpose);
    return createSigner({ key, aud, jti: newToken(), expiresIn: CHALLENGE_MS })({});
  }

  /** `answered` is as the browser returns it, in base64url. */
  async spend(purpose: Purpose, answered: string): Promise<true> {
    const verify = createVerifier({
      key: async () => this.platform.secretKey,
      allowedAud: audienceOf(purpose),
      requiredClaims: ['aud', 'jti', 'exp'],
      algorithms: ['HS256'],
    });
    const { jti } = (await verify(Buffer.from(answered, 'base64url').toString()).catch(() => {
      throw stale();
    })) as { jti: string };
    if (!(await this.uses.allows(jti))) throw stale();
    return true;
  }
}
