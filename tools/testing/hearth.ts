import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';

export const command = join(import.meta.dirname, '../../dist/server/hearth.js');

/**
 * Each worker has its own thousand ports, below those that the system gives to outgoing connections,
 * so that nothing takes one between its choice and its use. The first hundred are for what outlasts
 * a test, and may be idle meanwhile.
 */
export function freePort({ lasting = false } = {}) {
  const worker = Number(process.env.TEST_PARALLEL_INDEX ?? process.env.JEST_WORKER_ID ?? 0);
  const pick = () => 20_000 + worker * 1000 + (lasting ? randomInt(100) : randomInt(100, 1000));
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 10 }, pick) });
}

/** Open to others, since as root PostgreSQL runs as "nobody". */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

/**
 * Starts the built command with only the given settings, so that none of the developer's reach it.
 * `how` is what comes before its arguments, for another build or a wrapper.
 */
function start(args, settings, [program, ...how] = [process.execPath, command]) {
  const { PATH, POSTGRES_BIN } = process.env;
  const child = spawn(program, [...how, ...args], {
    env: { PATH, POSTGRES_BIN, ...settings },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs `hearth` to its end. */
export const hearth = (args, settings) => start(args, settings).ended;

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
