import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

/** A page runs only our own script files, and loads nothing from another host. */
export function secureHeaders(fastify: FastifyInstance, publicUrl: string): void {
  // Made once. Fastify's plugin would work the policy out again for each request.
  const setHeaders = helmet({
    strictTransportSecurity: publicUrl.startsWith('https:'),
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"], // Emotion writes its styles into the page.
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  fastify.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
}
