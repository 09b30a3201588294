import type { ServiceName } from '@hearth/contracts';
import { createSigner, createVerifier } from 'fast-jwt';
import type { Visit } from './visit';

export const CALLER_HEADER = 'x-hearth-caller';

/** The gateway's word to one service about who is calling. It is all that a service trusts. */
export function callerTokens(key: string, service: ServiceName) {
  const sign = createSigner({ key, aud: service, expiresIn: 60_000 });
  const verify = createVerifier({ key, allowedAud: service, algorithms: ['HS256'] });
  return {
    sign: ({ caller, ip }: Visit): string => sign({ caller, ip }),
    verify(token: unknown): Visit | undefined {
      try {
        const { caller, ip } = verify(String(token)) as Visit;
        return { caller, ip };
      } catch {
        return undefined;
      }
    },
  };
}
