import { once } from 'node:events';
import { createServer } from 'node:net';
import { PlainError, type Settings } from '@hearth/server';

const causes: Record<string, (settings: Settings) => string> = {
  EADDRINUSE: ({ port }) => `Port ${port} is taken. Stop what is using it, or set PORT to another.`,
  EACCES: ({ port }) => `This user may not listen on port ${port}. Set PORT to another.`,
};

export function explainListenError(settings: Settings) {
  return ({ code = '' }: NodeJS.ErrnoException): never => {
    const other = `The setting HOST must be an address of this machine, not ${settings.host}.`;
    throw new PlainError(causes[code]?.(settings) ?? other);
  };
}

/** Fails before the slow part of starting, if listening would. */
export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer().listen(settings.port, settings.host);
  await once(probe, 'listening').catch(explainListenError(settings));
  await once(probe.close(), 'close');
}
