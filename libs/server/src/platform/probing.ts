import pTimeout from 'p-timeout';
import type { Probe } from './platform';

const PATIENCE_MS = 5000;

/** Whether each of these answers in time. */
export function runProbes(probes: Record<string, Probe>) {
  return Promise.all(
    Object.entries(probes).map(async ([name, probe]) => ({
      name,
      up: await pTimeout(probe(), { milliseconds: PATIENCE_MS }).then(
        () => true,
        () => false,
      ),
    })),
  );
}
