import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { PlainError, type Settings } from '@hearth/server/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Cleanup } from '../platform/cleanup';

const causes: Record<string, (settings: Settings) => string> = {
  EADDRINUSE: ({ port }) => `Port ${port} is taken. Stop what is using it, or set PORT to another.`,
  EACCES: ({ port }) => `This user may not listen on port ${port}. Set PORT to another.`,
};

function explainListenError(settings: Settings) {
  return ({ code = '' }: NodeJS.ErrnoException): never => {
    const other = `The setting HOST must be an address of this machine, not ${settings.host}.`;
    throw new PlainError(causes[code]?.(settings) ?? other);
  };
}

/** Stops taking requests, and lets those in hand finish. */
async function drain(app: NestFastifyApplication, sockets: Set<Socket>): Promise<void> {
  // Closing ends only the connections that are idle at that moment. The rest would be kept alive.
  const closing = setInterval(() => {
    app.getHttpServer().closeIdleConnections();
    // Node counts as busy one that a browser opened ahead of need, and never used.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 100);
  await app.close().finally(() => clearInterval(closing));
}

export async function listen(app: NestFastifyApplication, settings: Settings, cleanup: Cleanup) {
  const sockets = new Set<Socket>();
  app.getHttpServer().on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  await app.listen(settings.port, settings.host).catch(explainListenError(settings));
  cleanup.add(() => drain(app, sockets));
}

/** Fails before the slow part of starting, if listening would. */
export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer().listen(settings.port, settings.host);
  await once(probe, 'listening').catch(explainListenError(settings));
  await once(probe.close(), 'close');
}
