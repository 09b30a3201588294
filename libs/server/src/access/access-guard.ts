import { can, isFamily } from '@hearth/contracts';
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { ACCESS, type Access } from '../http/operation';
import { found, notFound, Problem } from '../http/problem';
import type { Platform } from '../platform/platform';
import { findHome } from './homes';

const pathIds = z.record(z.string(), z.guid().toLowerCase());

/** The one gate before every operation. An operation that declares no access is shut to everyone. */
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly platform: Platform,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === 'public') return true;

    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { visit } = request;
    if (!visit) throw new Problem(401, 'Please log in.');

    const { providerId } = found(pathIds.safeParse({ ...(request.params as object) }).data);
    if (providerId && isFamily(visit.caller) && providerId !== visit.caller.providerId) {
      throw notFound();
    }
    if (!access || (access !== 'signed-in' && !can(visit.caller, access))) {
      throw new Problem(403, 'Your role does not allow this.');
    }
    if (providerId) {
      request.visit = {
        ...visit,
        home: found(await findHome(this.platform.db.manager, providerId)),
      };
    }
    return true;
  }
}
