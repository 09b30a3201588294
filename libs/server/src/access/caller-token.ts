import type { ServiceName } from '@hearth/contracts';
import { createSigner, createVerifier } from 'fast-jwt';
import type { Actor } from './visit';

export const CALLER_HEADER = 'x-hearth-caller';

/** The gateway's word to one service about who is calling. It is all that a service trusts. */
export function callerTokens(key: string, service: ServiceName) {
  const sign = createSigner({ key, aud: service, expiresIn: 60_000 });
  const verify = createVerifier({ key, allowedAud: service, algorithms: ['HS256'] });
  return {
    sign: ({ caller, ip, ownHome }: Actor): string => sign({ caller, ip, ownHome }),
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
