import {
  commonPaths,
  isFamily,
  nextPath,
  UNSEEN_SIGN_IN_COOKIE,
  type Caller,
  type ProblemDocument,
} from '@hearth/contracts';
import { accountPaths, type SignInAttempt } from '@hearth/gateway-contract';
import { secondsInYear } from 'date-fns/constants';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const MOST_BYTES = 16_384;

type ShowAgain = (reply: FastifyReply, attempt: SignInAttempt) => Promise<unknown>;

/** It goes on to the API's own operation, with all its checks and its count of guesses. */
async function signIn(form: URLSearchParams, reply: FastifyReply, showAgain: ShowAgain) {
  const { request } = reply;
  const [login, password] = [(form.get('username') ?? '').trim(), form.get('password') ?? ''];
  const ownDevice = form.has('ownDevice');
  const answer = await request.server.inject({
    method: 'POST',
    url: '/api/session',
    remoteAddress: request.ip,
    headers: { 'user-agent': request.headers['user-agent'] },
    payload: { login, password, code: form.get('code') ?? '', ownDevice },
  });
  if (answer.statusCode < 300) {
    const next = nextPath(new URLSearchParams(request.url.replace(/^[^?]*/, '')));
    // As a URL writes it, since a header takes only ASCII.
    const { pathname, search, hash } = new URL(
      next ?? (isFamily(answer.json<Caller>()) ? commonPaths.profile : '/'),
      'http://portal',
    );
    return reply
      .header('set-cookie', answer.headers['set-cookie'])
      .setCookie(UNSEEN_SIGN_IN_COOKIE, '1', { path: '/', maxAge: secondsInYear })
      .redirect(pathname.replace(/^\/+/, '/') + search + hash, 303);
  }
  const problem = answer.json<ProblemDocument>();
  const needsCode = form.has('code') || problem.errors?.[0]?.field === 'code';
  return showAgain(reply, { login, ownDevice, problem, needsCode, lacksPassword: !password });
}

/** For someone who has signed in with no JavaScript, and so has no other way out. */
async function signOut({ server, ip, headers: { cookie } }: FastifyRequest, reply: FastifyReply) {
  await server.inject({
    method: 'DELETE',
    url: '/api/session',
    remoteAddress: ip,
    headers: { cookie: cookie ?? '' },
  });
  return reply.redirect(accountPaths.signIn, 303);
}

/** Takes the sign-in form from a browser in which the application is not running yet. */
export async function hearSignInForm(fastify: FastifyInstance, showAgain: ShowAgain) {
  await fastify.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string', bodyLimit: MOST_BYTES },
      (_request, body, done) => done(null, body),
    );
    for (const path of [accountPaths.signIn, accountPaths.landing])
      scope.post(path, (request, reply) => {
        const form = new URLSearchParams(request.body as string | undefined);
        return form.has('logOut') ? signOut(request, reply) : signIn(form, reply, showAgain);
      });
  });
}
