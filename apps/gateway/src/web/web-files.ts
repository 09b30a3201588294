import { join } from 'node:path';
import serveStatic from '@fastify/static';
import { BARE_PAGE } from '@hearth/gateway-contract';
import { found, notFound } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import type { FastifyInstance } from 'fastify';
import { chosenColor, manifestIn } from './own-color';
import { pagesOf } from './pages';
import { hearSignInForm } from './sign-in-form';
import { readStartPage } from './start-page';

const FINGERPRINTED = /\.[0-9a-f]{8,}\./;
const MANIFEST = 'manifest.webmanifest';

/** Serves the built shell and remotes. Any other page address gets the shell, which owns the routes. */
export async function serveWebFiles(fastify: FastifyInstance, folder: string, platform: Platform) {
  const shell = join(folder, 'shell');
  const page = await readStartPage(folder);
  const pages = page && pagesOf(platform, folder, page);
  if (pages) await hearSignInForm(fastify, pages.showAgain);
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
      const isFile = /\.\w+$/.test(path) && `/${path}` !== BARE_PAGE;
      const ofThisBuild = page && request.query.build === page.build;
      const lasting = isFile && (FINGERPRINTED.test(path) || ofThisBuild);
      void reply.header(
        'cache-control',
        lasting ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      if (path === 'build.json') return { build: found(page).build, files: found(page).files };
      if (!isFile) return found(pages).show(reply);
      const color = path === MANIFEST && (await chosenColor(platform.db.manager));
      if (color)
        return reply
          .type('application/manifest+json')
          .send(await manifestIn(join(shell, path), color));
      return reply.sendFile(path, path.startsWith('remotes/') ? folder : shell);
    },
  );
}
