import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { command } from './hearth';

const root = join(command, '../../..');

/** A copy of the build in which each script has another name, as after an upgrade. Returns how to run it. */
export function upgradedBuild(folder) {
  const dist = join(folder, 'dist');
  cpSync(join(root, 'dist'), dist, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  for (const name of ['node_modules', 'package.json'])
    symlinkSync(join(root, name), join(folder, name));

  const web = join(dist, 'web');
  const scripts = readdirSync(web, { recursive: true })
    .filter((name) => /\.(js|html|json)$/.test(name))
    .map((name) => join(web, name));
  const hashes = scripts.flatMap((path) => /\.([\da-f]{8,})\.js$/.exec(basename(path))?.[1] ?? []);
  const renamed = (text) => text.replace(new RegExp(hashes.join('|'), 'g'), '$&0');
  for (const path of scripts) {
    writeFileSync(path, renamed(readFileSync(path, 'utf8')));
    renameSync(path, renamed(path));
  }
  return [process.execPath, join(dist, 'server/hearth.js')];
}
