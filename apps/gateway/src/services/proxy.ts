import { AsyncLocalStorage } from 'node:async_hooks';
import replyFrom from '@fastify/reply-from';
import { callerGone, Problem, sendProblem } from '@hearth/server/http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Agent, type Dispatcher } from 'undici';

const currentCaller = new AsyncLocalStorage<AbortSignal>();

/** reply-from takes no signal, and would keep a service at work for a caller who has gone. */
export async function registerProxy(scope: FastifyInstance): Promise<void> {
  const agent = new Agent({ connections: 128, keepAliveTimeout: 60_000 });
  const request = (options: Dispatcher.RequestOptions, done: () => void) =>
    agent.request({ ...options, signal: currentCaller.getStore() }, done);
  await scope.register(replyFrom, {
    disableRequestLogging: true,
    destroyAgent: true,
    undici: { request, destroy: () => agent.destroy() } as Dispatcher,
  });
}

/** Passes a request on to a service in another process. */
export function proxy(reply: FastifyReply, address: string): void {
  const down = new Problem(503, 'This part of the portal is not answering. Please try again.');
  void currentCaller.run(callerGone(reply), () =>
    reply.from(new URL(address).origin + reply.request.url.split('?')[0], {
      // By default a read that gets 503 is sent ten more times.
      retryDelay: () => null,
      onError: () => void sendProblem(reply, down),
    }),
  );
}
