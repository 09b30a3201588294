import type { FastifyInstance } from 'fastify';
import type { ServiceLink } from './links';
import { registerProxy } from './proxy';

/** Sends everything under /api/NAME to the service of that name. */
export async function routeToServices(fastify: FastifyInstance, links: ServiceLink[]) {
  await fastify.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, body, done) => done(null, body));
    await registerProxy(scope);
    for (const link of links) {
      scope.all(`/api/${link.name}/*`, (request, reply) => link.forward(request, reply));
    }
  });
}
