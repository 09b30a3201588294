import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** A page runs only our own script files, and loads nothing from another host. */
export async function secureHeaders(fastify: FastifyInstance, publicUrl: string) {
  await fastify.register(helmet, {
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
}
