import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DrawnPage, PageAsked, SignInAttempt } from '@hearth/gateway-contract';
import type { FastifyRequest } from 'fastify';
import pTimeout from 'p-timeout';

/** A service that hangs costs its part of a page, and not the page. */
const PATIENCE_MS = 2000;

/** Through the front door and with no cookie, so a page can hold nothing that any visitor could not ask for. */
const readAsVisitor =
  ({ server, ip }: FastifyRequest): PageAsked['read'] =>
  (url) =>
    pTimeout(server.inject({ url, remoteAddress: ip }), { milliseconds: PATIENCE_MS })
      .then((answer) => ({ status: answer.statusCode, body: answer.json<unknown>() }))
      .catch(() => ({ status: 503 }));

/** The code that draws is built from the shell's, and is loaded for the first visitor. */
export async function drawPage(folder: string, request: FastifyRequest, attempt?: SignInAttempt) {
  const code = pathToFileURL(join(folder, 'html', 'draw.mjs')).href;
  const { draw } = (await import(/* webpackIgnore: true */ code)) as {
    draw(asked: PageAsked): Promise<DrawnPage | undefined>;
  };
  const { url, cookies } = request;
  return draw({ url, cookies, attempt, read: readAsVisitor(request) });
}

/** Puts what was drawn into the shell's page. Its styles go with it when the application takes over. */
export const withDrawn = (html: string, { language, title, css, body }: DrawnPage) =>
  html
    .replace('<html lang="en"', `<html lang="${language}"`)
    .replace(/<noscript>.*<\/noscript>/s, '')
    .replace('<title>Hearth</title>', () => title)
    .replace('<div id="root">', (root) => `${root}<style>${css}</style>${body}`);
