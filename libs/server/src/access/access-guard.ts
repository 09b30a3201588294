import { can, isAgency, isFamily, type Caller } from '@hearth/contracts';
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { ACCESS, DESPITE, FOR_TOKENS, type Access, type Pending } from '../http/operation';
import { found, notFound, Problem } from '../http/problem';
import type { Platform } from '../platform/platform';
import { reachChild } from './children';
import { findHome } from './homes';
import { known } from './known';
import { familyReach, noReach, reachesHome } from './reach';
import { holdTokenTo } from './tokens';

const pathIds = z.record(z.string(), z.guid().toLowerCase());

const unmet = {
  password: 'Change your temporary password first.',
  'two-step': 'Set up two-step sign-in first.',
};

function reachOf(db: Db, caller: Caller) {
  if (isAgency(caller)) return known.reach.answer(db, caller);
  return caller.providerId ? familyReach(caller.providerId) : noReach;
}

/** The one gate before every operation. An operation that declares no access is shut to everyone. */
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly platform: Platform,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    holdTokenTo(access, this.reflector.get<boolean>(FOR_TOKENS, context.getHandler()), request);
    if (access === 'public') return true;

    const { visit } = request;
    if (!visit) throw new Problem(401, 'Please log in.');

    const { caller, ownHome } = visit;
    if (
      caller.pending &&
      !this.reflector
        .get<Pending[] | undefined>(DESPITE, context.getHandler())
        ?.includes(caller.pending)
    ) {
      throw new Problem(403, unmet[caller.pending]);
    }

    const { providerId, childId } = found(
      pathIds.safeParse({ ...(request.params as object) }).data,
    );
    if (providerId && isFamily(caller) && providerId !== caller.providerId) throw notFound();
    if (!access || (access !== 'signed-in' && !can(caller, access)))
      throw new Problem(403, 'Your role does not allow this.');

    if (access === 'signed-in') return true;

    const db = this.platform.db.manager;
    const reach = await reachOf(db, caller);
    if (providerId && !reachesHome(reach, providerId)) throw notFound();
    const own = ownHome?.id === providerId ? ownHome : undefined;
    const home = providerId ? (own ?? found(await findHome(db, providerId))) : undefined;
    const child = childId ? await reachChild(db, { ...visit, reach, home }, childId) : undefined;
    request.visit = { ...visit, reach, ...(home && { home }), ...(child && { child }) };
    if (child && request.method === 'GET') {
      const section = /:childId\/([\w-]+)/.exec(request.routeOptions.url ?? '')?.[1];
      await audit(db, visit, { action: 'child.read', providerId, childId, section });
    }
    return true;
  }
}
