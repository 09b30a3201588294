import { delimiter, join } from 'node:path';
import which from 'which';

const installed = join(import.meta.dirname, '../../tmp/programs/bin');

/** The path of a program that `npm test` installs, unless it is on PATH. */
export function program(name) {
  const path = which.sync(name, {
    nothrow: true,
    path: [installed, process.env.PATH, '/usr/sbin'].join(delimiter),
  });
  if (!path) throw new Error(`${name} is missing. npm test installs it, or says how to.`);
  return path;
}
