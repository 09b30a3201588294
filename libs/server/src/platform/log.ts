import pino from 'pino';
import type { Settings } from './settings';

export type Log = pino.Logger;

/** An error's message and fields may quote a name or form text, so only its kind and place are kept. */
function withoutContent(error: Error & { code?: unknown }) {
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { type: error.constructor.name, code: error.code, stack: frames?.join('\n') };
}

export function createLog({ logLevel }: Settings): Log {
  return pino({ level: logLevel, serializers: { error: withoutContent } }, process.stderr);
}
