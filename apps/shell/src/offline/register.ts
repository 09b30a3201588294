import { BARE_PAGE } from '@hearth/gateway-contract';

/** Browsers offer a service worker only over https, and on localhost. */
export function keepFilesOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  // What loaded before the worker was there did not pass through it.
  serviceWorker.addEventListener('controllerchange', () => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    const urlsToCache = [BARE_PAGE, ...loaded.filter((url) => !url.includes('/api/'))];
    serviceWorker.controller?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
  });
  // Without it the portal works all the same, while there is a signal.
  window.addEventListener(
    'load',
    () => void serviceWorker.register('/service-worker.js').catch(() => undefined),
  );
}
