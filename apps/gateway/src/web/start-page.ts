import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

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
  const html = await readFile(join(folder, page), 'utf8');
  return { build, html: html.replace('<head>', `<head><meta name="build" content="${build}">`) };
}
