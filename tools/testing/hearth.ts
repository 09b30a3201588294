import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';

export const DEMO_PASSWORD = 'made-up-password-1';

/** Under jest, as the run has bundled it. */
export const command = join(
  process.env.HEARTH_BESIDE ?? join(import.meta.dirname, '../../dist/server'),
  'hearth.js',
);

/**
 * Each process has its own hundred ports, below those that the system gives to outgoing connections,
 * so that nothing takes one between its choice and its use. The first ten are for what outlasts a
 * test, and may be idle meanwhile.
 */
export function freePort({ lasting = false } = {}) {
  const first = 10_000 + (process.pid % 220) * 100;
  const pick = () => first + (lasting ? randomInt(10) : randomInt(10, 100));
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 30 }, pick) });
}

/** Open to others, since as root PostgreSQL runs as "nobody". */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

/** The command in a process of its own, which a test can kill. */
export const ownProcess = () => [process.execPath, command];

function spawnCommand([program, ...how], args, env) {
  const child = spawn(program, [...how, ...args], { env });
  return Object.assign(child, { ended: once(child, 'close').then(([code]) => code) });
}

/**
 * Starts the command with only the given settings, so that none of the developer's reach it. Under
 * jest it runs in this process, unless `how` gives what comes before its arguments. A demo
 * is the small one, unless the settings ask for its history.
 */
function start(args, settings, how) {
  const { PATH, POSTGRES_BIN } = process.env;
  const given = Object.entries({ PATH, POSTGRES_BIN, DEMO_HISTORY: false, ...settings }).filter(
    ([, value]) => value !== undefined,
  );
  const env = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  const child =
    globalThis.fromSource && !how
      ? globalThis.fromSource.start(args, env)
      : spawnCommand(how ?? ownProcess(), args, env);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, ended: child.ended.then((code) => ({ code, ...output })) };
}

/** Runs `hearth` to its end. */
export const hearth = (args, settings, how = undefined) => start(args, settings, how).ended;

/** Runs `hearth` until it says that it is running. */
export async function launch(args, settings, how) {
  const { child, output, ended } = start(args, settings, how);
  await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('is running') && resolve(undefined));
    ended.then(({ stderr }) => reject(new Error(`hearth ${args.join(' ')} ended: ${stderr}`)));
  });
  return {
    output,
    pid: child.pid,
    /** The lines of its log so far. */
    log: () => (output.stderr.match(/^{.*}$/gm) ?? []).map((line) => JSON.parse(line)),
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return ended;
    },
  };
}
