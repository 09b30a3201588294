import { STATUS_CODES } from 'node:http';
import type { ProblemDocument } from '@hearth/contracts';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Log } from '../platform/log';
import { outage } from './outages';
import { notFound, Problem } from './problem';

export function sendProblem(reply: FastifyReply, { status, message, phrase, errors }: Problem) {
  const title = STATUS_CODES[status] ?? 'Error';
  const document: ProblemDocument = {
    type: 'about:blank',
    title,
    status,
    detail: message,
    phrase,
    errors,
  };
  return reply.status(status).type('application/problem+json').send(document);
}

/** Nest and Fastify refuse some requests themselves: no such route, bad JSON, too large a body. */
function frameworkRefusal(error: unknown): Problem | undefined {
  if (!(error instanceof Error)) return undefined;
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number }).statusCode;
  if (status === 404) return notFound();
  return status && status < 500 ? new Problem(status, error.message) : undefined;
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost) {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const refusal = error instanceof Problem ? error : frameworkRefusal(error);
    if (refusal) return void sendProblem(reply, refusal);
    const { id: requestId, routeOptions } = reply.request;
    const failure =
      outage(error) ?? new Problem(500, 'Something went wrong on our side. Please try again.');
    this.log.error(
      { requestId, error, route: routeOptions.url, status: failure.status },
      'request failed',
    );
    void sendProblem(reply, failure);
  }
}
