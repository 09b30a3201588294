// Keeps the application's own files for when there is no signal, and shows pushes. It never touches the API.
import { commonPaths } from '@hearth/contracts';
import { BARE_PAGE, DRAWN_HEADER } from '@hearth/gateway-contract';
import pTimeout from 'p-timeout';
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { keptFile, keptPage } from './kept-code';
import { showPushes } from './pushes';

declare const self: { skipWaiting(): Promise<void> };

const FINGERPRINTED = /\.[0-9a-f]{8,}\.\w+$/;
const PATIENCE_MS = 3000;

const isOurFile = (url: URL) =>
  url.origin === globalThis.location.origin && !/^\/(api(\/|$)|build\.json)/.test(url.pathname);
const isPage = ({ url }: Request) =>
  url.endsWith(BARE_PAGE) || !/\.\w+$/.test(new URL(url).pathname);

const files = new CacheFirst({
  cacheName: 'files',
  plugins: [new ExpirationPlugin({ maxEntries: 300 })],
});
registerRoute(
  ({ url }) =>
    isOurFile(url) && (FINGERPRINTED.test(url.pathname) || url.searchParams.has('build')),
  async (asked) => (await keptFile(asked.request)) ?? files.handle(asked),
);

// Any page with nothing drawn in it will do for all. It is kept under one name, since an address may hold an id or a token.
const entries = new NetworkFirst({
  cacheName: 'entries',
  networkTimeoutSeconds: 8,
  plugins: [
    {
      cacheKeyWillBeUsed: async ({ request }) => (isPage(request) ? '/' : request),
      cacheWillUpdate: async ({ response }) =>
        response.ok && !response.headers.has(DRAWN_HEADER) ? response : null,
    },
  ],
});

/** A reload asks the portal, which is how an open page gets to a new version. */
const opensToday = ({ url, cache }: Request) =>
  ['/', commonPaths.profile].includes(new URL(url).pathname) &&
  !['reload', 'no-cache'].includes(cache);

const fromDevice = async (page: Response) =>
  new Response((await page.text()).replace('<head>', '<head><meta name="from-device">'), page);

registerRoute(
  ({ url }) => isOurFile(url),
  async (asked) => {
    const { request } = asked;
    // Not the page that was seen last, which may be of a build that has only half arrived.
    const kept = request.mode === 'navigate' && isPage(request) && (await keptPage());
    if (!kept) return entries.handle(asked);
    if (opensToday(request)) return fromDevice(kept);
    return pTimeout(fetch(BARE_PAGE), { milliseconds: PATIENCE_MS }).then(
      (page) => (page.ok ? page : kept),
      () => kept,
    );
  },
);

showPushes();
void self.skipWaiting();
clientsClaim();
