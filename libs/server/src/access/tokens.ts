import { can } from '@hearth/contracts';
import type { FastifyRequest } from 'fastify';
import type { Access } from '../http/operation';
import { Problem } from '../http/problem';

/** A program has what its API token names, and nothing that comes with merely being signed in. */
export function holdTokenTo(
  access: Access | undefined,
  forTokens: boolean,
  request: FastifyRequest,
): void {
  const caller = request.visit?.caller;
  if (caller?.kind !== 'token') return;
  // A public operation may show more to someone who is signed in.
  if (access === 'public') request.visit = undefined;
  else if (!forTokens) throw new Problem(403, 'This takes a person. An API token cannot do it.');
  else if (typeof access === 'object' && !can(caller, access))
    throw new Problem(403, `This API token lacks the permission ${access.name}.`);
}
