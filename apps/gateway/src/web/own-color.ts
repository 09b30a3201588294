import { readFile } from 'node:fs/promises';
import { agencySettings, colorsOf } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import pTimeout from 'p-timeout';

type Colors = ReturnType<typeof colorsOf>;

/** Nothing while the database is away: the page must still come, to say so. */
export const chosenColors = (db: Db) =>
  pTimeout(agencySettings(db), { milliseconds: 1000 }).then(
    ({ color }) => (color ? colorsOf(color) : undefined),
    () => undefined,
  );

export const pageIn = (html: string, colors?: Colors) =>
  colors
    ? html
        .replace(/(name="theme-color" content=")[^"]+/, `$1${colors.main}`)
        .replace(/data-main="[^"]+"/, `data-main="${colors.main}"`)
        .replace(/data-tint="[^"]+"/, `data-tint="${colors.tint}"`)
    : html;

export async function manifestIn(path: string, colors: Colors) {
  const built = JSON.parse(await readFile(path, 'utf8')) as object;
  return JSON.stringify({ ...built, theme_color: colors.main });
}
