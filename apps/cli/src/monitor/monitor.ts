import { PlainError, runProbes, type Platform } from '@hearth/server/platform';
import fastify from 'fastify';
import type { Cleanup } from '../platform/cleanup';
import { collectMetrics } from './metrics';

/** Probes and metrics, on a port of their own so that no proxy rule is needed to keep them private. */
export async function startMonitor(platform: Platform, cleanup: Cleanup): Promise<void> {
  const { monitor } = platform.settings;
  if (!monitor) return;
  const server = fastify({ forceCloseConnections: true })
    .get('/live', () => 'live')
    .get('/ready', async (_request, reply) => {
      // Without the queue or the files, most of the portal still works.
      const [database] = await runProbes({ database: platform.probes.database });
      return database?.up ? 'ready' : reply.status(503).send('The database is not answering.');
    })
    .get('/metrics', await collectMetrics(platform));
  await server.listen(monitor).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PlainError(`MONITOR_HOST and MONITOR_PORT cannot be listened on (${code}).`);
  });
  cleanup.add(() => server.close());
}
