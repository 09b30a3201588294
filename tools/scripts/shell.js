import { exec, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const shown = (env) => ({ shell: true, stdio: 'inherit', env: { ...process.env, ...env } });

/** Runs a command with its output shown. Returns whether it succeeded. */
export const run = (command, env = {}) => spawnSync(command, shown(env)).status === 0;

/** As `run`, while the script goes on. */
export async function runBeside(command, env = {}) {
  const [status] = await once(spawn(command, shown(env)), 'close');
  return status === 0;
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the packages unless they were last installed from this very lock file. */
export function installPackages() {
  const stamp = 'node_modules/.hearth-installed';
  const wanted = createHash('sha256').update(readFileSync('npm-shrinkwrap.json')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.log('Installing packages');
  if (!run('npm ci --include=dev --ignore-scripts --no-audit --loglevel=error')) {
    stop('The packages could not be installed.');
  }
  writeFileSync(stamp, wanted);
}

/** Builds what is stale, and says nothing more unless that fails. The script can go on meanwhile. */
export function build() {
  return promisify(exec)('nx run-many --targets=build', { maxBuffer: Infinity }).catch(
    ({ stdout, stderr }) => stop(`${stdout}${stderr}The build failed.`),
  );
}
