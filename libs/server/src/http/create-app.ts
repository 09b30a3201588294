import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import multipart from '@fastify/multipart';
import {
  StandardSchemaSerializerInterceptor,
  StandardSchemaValidationPipe,
  type DynamicModule,
  type Provider,
  type Type,
} from '@nestjs/common';
import { NestFactory, Reflector } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import * as z from 'zod';
import { AccessGuard } from '../access/access-guard';
import { Platform } from '../platform/platform';
import { limitJsonDepth } from './json-depth';
import { observeRequests, REQUEST_ID_HEADER } from './observe';
import { fieldErrors, invalid } from './problem';
import { ProblemFilter } from './problem-filter';

export interface AppParts {
  name: string;
  modules: (Type | DynamicModule)[];
  /** What every module may inject, besides the platform. */
  providers?: Provider[];
}

const limits = {
  /** For JSON. Uploads and imports have limits of their own. */
  bodyLimit: 1024 * 1024,
  /** To send a whole request, which leaves time for a large file on a poor signal. */
  requestTimeout: 10 * 60_000,
  /** For a connection on which nothing moves. */
  connectionTimeout: 5 * 60_000,
};

const requestId = z.uuid().catch(() => randomUUID());

/** The gateway takes no visitor's word for a request's id or address. A service takes the gateway's. */
function adapterFor(name: string, { settings }: Platform) {
  if (name !== 'gateway') {
    const genReqId = ({ headers }: IncomingMessage) => requestId.parse(headers[REQUEST_ID_HEADER]);
    // A HEAD route for each read would add a third to the routes that a start compiles.
    return new FastifyAdapter({ ...limits, genReqId, exposeHeadRoutes: false });
  }
  const trustProxy = settings.trustedProxies.length > 0 && settings.trustedProxies;
  return new FastifyAdapter({ ...limits, genReqId: () => randomUUID(), trustProxy });
}

/** A Nest application with what the gateway and every service have in common. Not yet started. */
export async function createApp(platform: Platform, parts: AppParts) {
  const { name, modules } = parts;
  const providers = [{ provide: Platform, useValue: platform }, ...(parts.providers ?? [])];
  const root: DynamicModule = {
    module: class AppModule {},
    global: true,
    imports: modules,
    providers,
    exports: providers,
  };
  const app = await NestFactory.create<NestFastifyApplication>(root, adapterFor(name, platform), {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  const reflector = app.get(Reflector);
  const exceptionFactory = (issues: Parameters<typeof fieldErrors>[0]) =>
    invalid(fieldErrors(issues));
  app.useGlobalGuards(new AccessGuard(reflector, platform));
  app.useGlobalPipes(new StandardSchemaValidationPipe({ exceptionFactory }));
  app.useGlobalInterceptors(new StandardSchemaSerializerInterceptor(reflector));
  app.useGlobalFilters(new ProblemFilter(platform.log));

  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(multipart);
  fastify.addHook('onSend', (_request, reply, _payload, done) => {
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
    done();
  });
  limitJsonDepth(fastify);
  observeRequests(fastify, platform, name);
  return app;
}
