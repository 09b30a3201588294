import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { commonPaths } from '@hearth/contracts';
import { allRoutes } from '@hearth/domains';
import { BARE_PAGE } from '@hearth/gateway-contract';

export type StartPage = NonNullable<Awaited<ReturnType<typeof readStartPage>>>;

/** The scripts that a build lists for one of its parts: see tools/build/preloads.js. */
async function scriptsOf(folder: string, part: string): Promise<string[]> {
  const listed = await readFile(join(folder, 'preloads.json'), 'utf8');
  return (JSON.parse(listed) as Record<string, string[]>)[part] ?? [];
}

/** The addresses of the files that an own phone keeps: all code, in both languages, and the Latin fonts. */
const toKeep = (files: string[], build: string) =>
  files
    .map((file) => `/${file.replaceAll(sep, '/')}`.replace(/^\/shell/, ''))
    .flatMap((path) => {
      if (path.endsWith('/remoteEntry.js')) return `${path}?build=${build}`;
      return /\.[0-9a-f]{8,}\.(js|css|svg)$|latin.*\.woff2$/.test(path) ? path : [];
    });

/**
 * The shell's one page, marked with a name for this build of the browser's files, by which an open
 * tab can tell that it is out of date. Nothing while they are not built, as under `npm run dev`.
 */
export async function readStartPage(folder: string) {
  const files = await readdir(folder, { recursive: true }).catch((): string[] => []);
  const page = join('shell', 'index.html');
  if (!files.includes(page)) return undefined;
  // The names of the files hold hashes of what is in them.
  const build = createHash('sha256').update(files.toSorted().join()).digest('hex').slice(0, 16);
  const built = await readFile(join(folder, page), 'utf8');
  // Nothing is painted until a linked style sheet has come.
  const [link = '', sheet = ''] = /<link href="([^"]+)" rel="stylesheet">/.exec(built) ?? [];
  const css = await readFile(join(folder, 'shell', sheet), 'utf8');
  const html = built
    .replace('<head>', `<head><meta name="build" content="${build}">`)
    .replace(link, () => `<style>${css}</style>`);

  // The shell would ask for these in two more rounds, once it has loaded itself.
  const layout = [
    ...(await scriptsOf(join(folder, 'shell'), 'layout')),
    ...(await scriptsOf(join(folder, 'shell'), 'lists')),
  ];
  const pages = new Map<string, string>();
  for (const { path, domain: remote, bundle, landing } of allRoutes) {
    if (!landing) continue;
    const scripts = [
      `/remotes/${remote}/remoteEntry.js?build=${build}`,
      ...(await scriptsOf(join(folder, 'remotes', remote), bundle)),
      ...layout,
    ];
    const links = [...new Set(scripts)].map(
      (href) => `<link rel="preload" as="script" href="${href}">`,
    );
    pages.set(path, html.replace('</head>', `${links.join('')}</head>`));
  }
  // That is the page that an own phone keeps, and it opens to Today.
  pages.set(BARE_PAGE, pages.get(commonPaths.profile) ?? html);
  return { build, files: toKeep(files, build), htmlAt: (path = '') => pages.get(path) ?? html };
}
