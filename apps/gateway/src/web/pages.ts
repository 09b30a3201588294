import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isOpenToAll, languages } from '@hearth/contracts';
import { allRoutes, asDeclared } from '@hearth/domains';
import {
  DRAWN_HEADER,
  PICK_LASTS_MS,
  PICKED_COOKIE,
  type SignInAttempt,
} from '@hearth/gateway-contract';
import { SESSION_COOKIE } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { secondsInYear } from 'date-fns/constants';
import type { FastifyReply, FastifyRequest } from 'fastify';
import pTimeout from 'p-timeout';
import { resumeSession } from '../sessions/sessions';
import { drawPage, withDrawn } from './drawn-page';
import { chosenColor, pageIn } from './own-color';
import type { StartPage } from './start-page';

const routes = new Map(allRoutes.map((route) => [route.path, route]));
const compress = promisify(gzip);

const pathOf = ({ url }: FastifyRequest) => url.replace(/\?.*/s, '');

/** While the database is away, whoever has a cookie gets the application, which says so. */
async function isVisitor({ db }: Platform, { cookies }: FastifyRequest) {
  const token = cookies[SESSION_COOKIE];
  if (!token) return true;
  return pTimeout(resumeSession(db.manager, token, false), { milliseconds: 1000 }).then(
    (session) => !session,
    () => false,
  );
}

/** Keeps the language that `?language=` names, and leads to the same address without it. */
function followLanguageLink(reply: FastifyReply) {
  const { url, headers } = reply.request;
  const { pathname, searchParams } = new URL(url, 'http://portal');
  const language = languages.find((one) => one === searchParams.get('language'));
  if (!language) return undefined;
  searchParams.delete('language');
  void reply.setCookie('language', language, { path: '/', maxAge: secondsInYear });
  // Another site's link must not choose the language of someone's account.
  if (headers['sec-fetch-site'] !== 'cross-site')
    void reply.setCookie(PICKED_COOKIE, String(Date.now()), {
      path: '/',
      maxAge: PICK_LASTS_MS / 1000,
    });
  return reply.redirect(searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname);
}

/** The ways to answer with the shell's page. A visitor's has the screen drawn in it, if that can be done. */
export function pagesOf(platform: Platform, folder: string, { build, htmlAt }: StartPage) {
  async function send(reply: FastifyReply, draws: boolean, attempt?: SignInAttempt) {
    const { request } = reply;
    const [color, drawn] = await Promise.all([
      chosenColor(platform.db.manager),
      draws &&
        drawPage(folder, request, attempt).catch((error: unknown) =>
          platform.log.error({ err: error }, 'page not drawn'),
        ),
    ]);
    // Scripts that were announced would only hold up a drawn page's pictures.
    const html = pageIn(htmlAt(drawn ? undefined : pathOf(request)), color);
    void reply
      .headers({ 'x-hearth-build': build, vary: 'cookie, accept-encoding' })
      .type('text/html; charset=utf-8');
    if (!drawn) return reply.send(html);
    // Under `no-referrer`, a browser would not say that the form comes from this site.
    void reply.headers({ [DRAWN_HEADER]: '1', 'referrer-policy': 'same-origin' });
    const whole = withDrawn(html, drawn);
    return request.headers['accept-encoding']?.includes('gzip')
      ? reply.header('content-encoding', 'gzip').send(await compress(whole))
      : reply.send(whole);
  }

  async function show(reply: FastifyReply) {
    const { request } = reply;
    const path = pathOf(request);
    const route = request.method === 'GET' && routes.get(asDeclared(path));
    if (!route || !(await isVisitor(platform, request))) return send(reply, false);
    if (!isOpenToAll(route))
      return reply.redirect(`/?${new URLSearchParams({ next: request.url })}`);
    if (route.path !== path) return reply.redirect(route.path + request.url.slice(path.length));
    return followLanguageLink(reply) ?? send(reply, true);
  }

  return {
    show,
    showAgain: (reply: FastifyReply, attempt: SignInAttempt) => send(reply, true, attempt),
  };
}
