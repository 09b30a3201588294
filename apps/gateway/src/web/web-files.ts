import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { Db } from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import type { FastifyInstance } from 'fastify';
import { chosenColor, manifestIn, pageIn } from './own-color';
import { readStartPage } from './start-page';

const FINGERPRINTED = /\.[0-9a-f]{8,}\./;
const MANIFEST = 'manifest.webmanifest';

/** Serves the built shell and remotes. Any other page address gets the shell, which owns the routes. */
export async function serveWebFiles(fastify: FastifyInstance, folder: string, db: Db) {
  const shell = join(folder, 'shell');
  const page = await readStartPage(folder);
  await fastify.register(serveStatic, {
    root: shell,
    serve: false,
    preCompressed: true,
    cacheControl: false,
  });
  fastify.get<{ Params: { '*': string }; Querystring: { build?: string } }>(
    '/*',
    async (request, reply) => {
      const path = request.params['*'];
      if (/^api(\/|$)/.test(path)) throw notFound();
      const isFile = /\.\w+$/.test(path);
      const ofThisBuild = page && request.query.build === page.build;
      const lasting = isFile && (FINGERPRINTED.test(path) || ofThisBuild);
      void reply.header(
        'cache-control',
        lasting ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      if (path === 'build.json') return { build: found(page).build, files: found(page).files };
      const color = !isFile || path === MANIFEST ? await chosenColor(db) : null;
      if (color && path === MANIFEST)
        return reply
          .type('application/manifest+json')
          .send(await manifestIn(join(shell, path), color));
      if (isFile) return reply.sendFile(path, path.startsWith('remotes/') ? folder : shell);
      const { build, htmlAt } = found(page);
      return reply
        .header('x-hearth-build', build)
        .type('text/html; charset=utf-8')
        .send(pageIn(htmlAt(`/${path}`), color));
    },
  );
}
