import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { PlainError } from '@hearth/server/platform';

/** A value that systemd and Node would read differently: one with # or \ outside single quotes. */
const AMBIGUOUS = /^[ \t]*(\w+)[ \t]*=[ \t]*(?:[^'"\s][^\n]*[#\\]|[#\\]|"[^\n]*\\)/m;

/** A quoted value that Node would end early, or let run into the next lines. */
const CUT_SHORT = /^[ \t]*(\w+)[ \t]*=[ \t]*(?=['"`])(?!(?:'[^'\n]*'|"[^"\n]*")[ \t\r]*$)/m;

/** The settings in a file of NAME=value lines. No shell sees them, so a space or a $ is only itself. */
export function readSettingsFile(path: string) {
  if (!existsSync(path)) throw new PlainError(`There is no settings file ${path}.`);
  const text = readFileSync(path, 'utf8');
  const [, quoted] = CUT_SHORT.exec(text) ?? [];
  if (quoted)
    throw new PlainError(
      `In ${path}, the quotes of ${quoted} must hold its whole value. Use double quotes around an apostrophe.`,
    );
  const [, name] = AMBIGUOUS.exec(text) ?? [];
  if (name)
    throw new PlainError(
      `In ${path}, put the value of ${name} in single quotes, since it has a # or a \\.`,
    );
  return parseEnv(text);
}
