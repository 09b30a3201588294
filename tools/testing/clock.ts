import { execFileSync } from 'node:child_process';
import { ownProcess } from './hearth';

/**
 * Stops a portal that has its `ownCluster`, and starts it and its PostgreSQL so many days from now, by libfaketime.
 * That signs everyone out.
 */
export async function restartAfterDays(portal, days) {
  await portal.running.gateway.stop();
  const library = execFileSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD']);
  await portal.start('gateway', [
    ...['env', `LD_PRELOAD=${String(library).trim()}`, `FAKETIME=+${days}d`],
    ...['FAKETIME_DONT_FAKE_MONOTONIC=1', ...ownProcess()],
  ]);
}
