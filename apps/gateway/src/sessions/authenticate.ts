import cookie from '@fastify/cookie';
import { noReach } from '@hearth/server/access';
import { Problem } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { ExecutionContextHost } from '@nestjs/core/helpers/execution-context-host.js';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { admitToken, bearerOf } from '../api-tokens/bearer';
import type { CookieGuard } from './strategies';

/** Browsers say where a request comes from. Programs send neither header, and carry no one's cookie. */
function isCrossSiteWrite({ method, headers }: FastifyRequest, publicUrl: string): boolean {
  if (method === 'GET' || method === 'HEAD') return false;
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  const ours = [publicUrl, `http://${headers.host}`];
  return headers.origin !== undefined && !ours.includes(headers.origin);
}

/** Refuses other sites' writes, and works out who is behind each API request. It is a hook, since a request for a service meets no controller here. */
export async function authenticate(
  fastify: FastifyInstance,
  guard: CookieGuard,
  { db, settings }: Platform,
) {
  await fastify.register(cookie);
  fastify.addHook('onRequest', async (request, reply) => {
    if (isCrossSiteWrite(request, settings.publicUrl)) {
      throw new Problem(403, 'This request came from another site.');
    }
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    const secret = bearerOf(request.headers.authorization);
    if (secret === undefined) await guard.canActivate(new ExecutionContextHost([request, reply]));
    else
      request.visit = {
        caller: await admitToken(db.manager, secret, reply),
        ip: request.ip,
        reach: noReach,
      };
  });
}
