import { AsyncLocalStorage } from 'node:async_hooks';
import pino from 'pino';
import type { Settings } from './settings';

export type Log = pino.Logger;

/** The request that the running code works for, also in a job that it left in the outbox. */
export const currentRequestId = new AsyncLocalStorage<string | undefined>();

/** An error's message and fields may quote a name or form text, so only its kind and place are kept. */
function withoutContent(error: Error & { code?: unknown }): object {
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  const cause = error.cause instanceof Error ? withoutContent(error.cause) : undefined;
  return { type: error.constructor.name, code: error.code, stack: frames?.join('\n'), cause };
}

export function createLog({ logLevel }: Settings, destination: pino.DestinationStream): Log {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ requestId: currentRequestId.getStore() }),
      serializers: { error: withoutContent },
    },
    destination,
  );
}
