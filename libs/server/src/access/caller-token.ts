import type { ServiceName } from '@hearth/contracts';
import { createSigner, createVerifier } from 'fast-jwt';
import type { Actor } from './visit';

export const CALLER_HEADER = 'x-hearth-caller';

const LIFETIME_MS = 60_000;
/** One screen makes several calls, so a token that says the very same is used again for a while. */
const REUSE_MS = 15_000;

/** The gateway's word to one service about who is calling. It is all that a service trusts. */
export function callerTokens(key: string, service: ServiceName) {
  const sign = createSigner({ key, aud: service, expiresIn: LIFETIME_MS });
  const verify = createVerifier({
    key,
    allowedAud: service,
    algorithms: ['HS256'],
    cache: true,
  });
  let recent = { since: 0, tokens: new Map<string, string>() };
  return {
    sign({ caller, ip, ownHome }: Actor): string {
      const now = Date.now();
      if (Math.abs(now - recent.since) > REUSE_MS) recent = { since: now, tokens: new Map() };
      const claims = { caller, ip, ownHome };
      const said = JSON.stringify(claims);
      const token = recent.tokens.get(said) ?? sign(claims);
      recent.tokens.set(said, token);
      return token;
    },
    verify(token: unknown): Actor | undefined {
      try {
        const { caller, ip, ownHome } = verify(String(token)) as Actor;
        return { caller, ip, ownHome };
      } catch {
        return undefined;
      }
    },
  };
}
