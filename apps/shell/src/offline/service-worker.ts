// Keeps the application's own files for when there is no signal, and shows pushes. It never touches the API.
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { showPushes } from './pushes';

const FINGERPRINTED = /\.[0-9a-f]{8,}\.\w+$/;
const isOurFile = (url: URL) =>
  url.origin === globalThis.location.origin && !/^\/api(\/|$)/.test(url.pathname);

registerRoute(
  ({ url }) =>
    isOurFile(url) && (FINGERPRINTED.test(url.pathname) || url.searchParams.has('build')),
  new CacheFirst({ cacheName: 'files', plugins: [new ExpirationPlugin({ maxEntries: 300 })] }),
);

// Every page is the same file. It is kept under one name, since an address may hold an id or a token.
const onePage = {
  requestWillFetch: async ({ request }: { request: Request }) =>
    /\.\w+$/.test(new URL(request.url).pathname) ? request : new Request('/'),
  cacheKeyWillBeUsed: async ({ request }: { request: Request }) =>
    (await onePage.requestWillFetch({ request })).url,
};
registerRoute(
  ({ url }) => isOurFile(url),
  new NetworkFirst({ cacheName: 'entries', networkTimeoutSeconds: 8, plugins: [onePage] }),
);

showPushes();
clientsClaim();
