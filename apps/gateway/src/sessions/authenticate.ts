import cookie from '@fastify/cookie';
import { Problem, SESSION_COOKIE, type Platform } from '@hearth/server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import passport from 'passport';
import custom from 'passport-custom';
import { resumeSession, type Resumed } from './sessions';

/** Browsers say where a request comes from. Programs send neither header, and carry no one's cookie. */
function isCrossSiteWrite({ method, headers }: FastifyRequest, publicUrl: string): boolean {
  if (method === 'GET' || method === 'HEAD') return false;
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  const ours = [publicUrl, `http://${headers.host}`];
  return headers.origin !== undefined && !ours.includes(headers.origin);
}

/** Works out who is behind each API request, for the gateway's operations and the services' alike. */
export async function authenticate(fastify: FastifyInstance, { db, settings }: Platform) {
  const strategies = new passport.Passport().use(
    'cookie',
    new custom.Strategy((request, done) => {
      const { cookies, method, routeOptions } = request as unknown as FastifyRequest;
      const token = cookies[SESSION_COOKIE];
      // Looking at the time that is left must not add to it.
      const counts = !(method === 'GET' && routeOptions.url === '/api/session/clock');
      if (token)
        resumeSession(db.manager, token, counts).then((resumed) => done(null, resumed), done);
      else done(null, false);
    }),
  );
  const identify = (request: FastifyRequest) =>
    new Promise<Resumed | false>((resolve, reject) => {
      const settle = (error: Error | null, resumed: Resumed | false) =>
        error ? reject(error) : resolve(resumed);
      strategies.authenticate('cookie', { session: false }, settle)(request, {}, reject);
    });

  await fastify.register(cookie);
  fastify.addHook('onRequest', async (request) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    if (isCrossSiteWrite(request, settings.publicUrl)) {
      throw new Problem(403, 'This request came from another site.');
    }
    const resumed = await identify(request);
    if (resumed) request.visit = { ...resumed, ip: request.ip };
  });
}
