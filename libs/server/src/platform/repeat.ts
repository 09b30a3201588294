import { setTimeout } from 'node:timers/promises';

/** Does the work now, and again after each pause. Returns the way to stop, which lets a turn finish. */
export function repeat(
  pauseMs: number,
  work: (stopping: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const turns = (async () => {
    while (!signal.aborted) {
      await work(signal).catch(onError);
      await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return turns;
  };
}
