import { readFile } from 'node:fs/promises';
import { colorRules, colorsOf, palettes } from '@hearth/contracts';
import { agencySettings } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import pTimeout from 'p-timeout';

/** None while the database is away: the page must still come, to say so. */
export const chosenColor = (db: Db) =>
  pTimeout(agencySettings(db), { milliseconds: 1000 }).then(
    ({ color }) => color,
    () => null,
  );

/** Colors the page, and the browser's own bar, before any script has run. */
export const pageIn = (html: string, color: string | null) =>
  html.replace(
    /<style id="colors">\s*<\/style>/,
    `<meta name="theme-color" media="(prefers-color-scheme:dark)" content="${palettes.dark.card}">` +
      `<meta name="theme-color" content="${color ? colorsOf(color).main : palettes.light.card}">` +
      `<style>${colorRules(color)}</style>`,
  );

export async function manifestIn(path: string, color: string) {
  const built = JSON.parse(await readFile(path, 'utf8')) as object;
  return JSON.stringify({ ...built, theme_color: colorsOf(color).main });
}
