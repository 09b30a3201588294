// An own phone keeps each build whole, in a cache of its own. Its page goes in last, so a cache that has one lacks nothing.
import { BARE_PAGE } from '@hearth/gateway-contract';

const PREFIX = 'build ';

const keptBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The page of the last build that was kept whole. */
export async function keptPage(): Promise<Response | undefined> {
  for (const cacheName of (await keptBuilds()).reverse()) {
    const page = await caches.match('/', { cacheName, ignoreVary: true });
    if (page) return page;
  }
  return undefined;
}

export const keptFile = (url: string | Request) => caches.match(url, { ignoreVary: true });

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(120_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Fetches what this device lacks of the portal's present build. Earlier ones go after that, but for the one that is `running`. */
export async function keepBuild(running: string): Promise<void> {
  const { build, files } = (await (await fetched('/build.json')).json()) as {
    build: string;
    files: string[];
  };
  const cache = await caches.open(PREFIX + build);
  const has = (url: string) => cache.match(url, { ignoreVary: true });
  if (!(await has('/'))) {
    for (const url of files)
      if (!(await has(url))) await cache.put(url, (await keptFile(url)) ?? (await fetched(url)));
    const page = await fetched(BARE_PAGE);
    if (page.headers.get('x-hearth-build') !== build) throw new Error('An upgrade came between');
    await cache.put('/', page);
  }
  for (const name of await keptBuilds())
    if (name !== PREFIX + build && name !== PREFIX + running) await caches.delete(name);
}
