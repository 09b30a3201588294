import multipart from '@fastify/multipart';
import {
  StandardSchemaSerializerInterceptor,
  StandardSchemaValidationPipe,
  type DynamicModule,
} from '@nestjs/common';
import { NestFactory, Reflector } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccessGuard } from '../access/access-guard';
import { Platform } from '../platform/platform';
import { fieldErrors, invalid } from './problem';
import { ProblemFilter } from './problem-filter';

export type AppParts = Pick<DynamicModule, 'controllers' | 'providers'>;

/** A Nest application with what the gateway and every service have in common. Not yet started. */
export async function createApp(platform: Platform, { controllers, providers = [] }: AppParts) {
  const root: DynamicModule = {
    module: class AppModule {},
    controllers,
    providers: [{ provide: Platform, useValue: platform }, ...providers],
  };
  const app = await NestFactory.create<NestFastifyApplication>(root, new FastifyAdapter(), {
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
  fastify.addHook('onSend', async (_request, reply) => {
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
  });
  fastify.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route's pattern, since a real URL may hold a search for a name or a one-time token.
    const ms = Math.round(elapsedTime);
    platform.log.info({ method, route: routeOptions.url, status: statusCode, ms }, 'request');
  });
  return app;
}
