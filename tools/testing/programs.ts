import { delimiter, join } from 'node:path';
import which from 'which';

const installed = join(import.meta.dirname, '../../tmp/programs/bin');

/** The path of a program that `npm test` installs from conda-forge, unless it is on PATH. */
export function program(name) {
  const path = which.sync(name, { nothrow: true, path: installed + delimiter + process.env.PATH });
  if (!path) throw new Error(`${name} is missing. npm test installs it, or says how to.`);
  return path;
}
