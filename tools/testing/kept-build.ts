/** To evaluate in a page: its device has a whole build, and so opens with no signal. */
export async function hasKeptBuild() {
  const cacheName = (await caches.keys()).find((name) => name.startsWith('build '));
  return Boolean(cacheName && (await caches.match('/', { cacheName, ignoreVary: true })));
}
