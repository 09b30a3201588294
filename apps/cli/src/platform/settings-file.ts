import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { PlainError } from '@hearth/server';

/** A value that systemd and Node would read differently: one with # or \ outside single quotes. */
const AMBIGUOUS = /^[ \t]*(\w+)[ \t]*=[ \t]*(?:[^'"\s][^\n]*[#\\]|[#\\]|"[^\n]*\\)/m;

/** The settings in a file of NAME=value lines. No shell sees them, so a space or a $ is only itself. */
export function readSettingsFile(path: string) {
  const text = readFileSync(path, 'utf8');
  const [, name] = AMBIGUOUS.exec(text) ?? [];
  if (name)
    throw new PlainError(
      `In ${path}, put the value of ${name} in single quotes, since it has a # or a \\.`,
    );
  return parseEnv(text);
}
