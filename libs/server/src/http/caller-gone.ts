import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Problem } from './problem';

/**
 * Fires when the connection closes before the whole answer is sent. Fastify's own `request.signal`
 * will not do: it fires as soon as a body has been read.
 */
export function callerGone({ raw }: FastifyReply): AbortSignal {
  const gone = new AbortController();
  const check = () => {
    // A refusal, so that it is not logged as a fault. Nobody reads it.
    if (!raw.writableFinished) gone.abort(new Problem(499, 'Client Closed Request'));
  };
  if (raw.destroyed) check();
  else raw.once('close', check);
  return gone.signal;
}

/** An `AbortSignal` for work that is of use only while its caller waits. */
export const CallerGone = createParamDecorator((_data, context) =>
  callerGone(context.switchToHttp().getResponse<FastifyReply>()),
);
