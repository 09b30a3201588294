import type { FastifyInstance } from 'fastify';

/** Some proxies add the visitor's port, with which each connection would pass for another address. */
export function dropForwardedPorts(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    headers['x-forwarded-for'] &&= String(headers['x-forwarded-for'])
      .split(',')
      .map((hop) => hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/, '$1$2'))
      .join(', ');
    done();
  });
}
