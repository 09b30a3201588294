import type { FastifyInstance } from 'fastify';
import { currentRequestId } from '../platform/log';
import type { Platform } from '../platform/platform';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Logs and counts each request, and has its id follow the work that it causes. */
export function observeRequests(fastify: FastifyInstance, platform: Platform, part: string): void {
  // Not sooner, since reading a body loses the context.
  fastify.addHook('preHandler', ({ id }, _reply, done) => currentRequestId.run(id, done));
  fastify.addHook('onResponse', ({ id, method, routeOptions }, reply, done) => {
    // The route's pattern, since a real URL may hold a search for a name or a one-time token.
    const request = { part, method, route: routeOptions.url, status: reply.statusCode };
    platform.activity.emit('request', { ...request, ms: reply.elapsedTime });
    platform.log.info({ requestId: id, ...request, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });
}
