// Keeps the application's own files for when there is no signal, and shows pushes. It never touches the API.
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
const isPage = (request: Request) => !/\.\w+$/.test(new URL(request.url).pathname);

const files = new CacheFirst({
  cacheName: 'files',
  plugins: [new ExpirationPlugin({ maxEntries: 300 })],
});
registerRoute(
  ({ url }) =>
    isOurFile(url) && (FINGERPRINTED.test(url.pathname) || url.searchParams.has('build')),
  async (asked) => (await keptFile(asked.request)) ?? files.handle(asked),
);

// Every page is the same file. It is kept under one name, since an address may hold an id or a token.
const onePage = {
  requestWillFetch: async ({ request }: { request: Request }) =>
    isPage(request) ? new Request('/') : request,
  cacheKeyWillBeUsed: async ({ request }: { request: Request }) =>
    (await onePage.requestWillFetch({ request })).url,
};
const entries = new NetworkFirst({
  cacheName: 'entries',
  networkTimeoutSeconds: 8,
  plugins: [onePage],
});
registerRoute(
  ({ url }) => isOurFile(url),
  async (asked) => {
    // Not the page that was seen last, which may be of a build that has only half arrived.
    const kept = asked.request.mode === 'navigate' && isPage(asked.request) && (await keptPage());
    if (!kept) return entries.handle(asked);
    return pTimeout(fetch('/'), { milliseconds: PATIENCE_MS }).then(
      (page) => (page.ok ? page : kept),
      () => kept,
    );
  },
);

showPushes();
void self.skipWaiting();
clientsClaim();
