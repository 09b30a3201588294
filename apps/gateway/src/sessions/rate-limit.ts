import { Problem } from '@hearth/server/http';
import type { FastifyInstance } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

/** Keeps one person or address from crowding out the rest. In memory, so that a flood costs no writes. */
export function limitRate(fastify: FastifyInstance, perMinute: number): void {
  if (perMinute === 0) return;
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  fastify.addHook('onRequest', async ({ routeOptions, visit, ip }, reply) => {
    if (!routeOptions.url?.startsWith('/api/')) return;
    await limiter.consume(visit?.caller.id ?? ip).catch(({ msBeforeNext }: RateLimiterRes) => {
      void reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
      throw new Problem(429, 'Too many requests. Wait a minute, then try again.');
    });
  });
}
