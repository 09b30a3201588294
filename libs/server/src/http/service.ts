import type { ServiceName } from '@hearth/contracts';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { CALLER_HEADER, callerTokens } from '../access/caller-token';
import type { Schema } from '../database/database';
import type { Handlers } from '../outbox/events';
import type { Platform } from '../platform/platform';
import type { SectionTable } from '../sections/section-table';
import { createApp, type AppParts } from './create-app';
import { describeApi } from './openapi';

/** All that the `hearth` command needs to know of a domain's service. */
export interface Service extends AppParts {
  name: ServiceName;
  schema: Schema;
  tables: SectionTable[];
  handlers: Handlers;
}

export async function createService(
  platform: Platform,
  service: Service,
): Promise<NestFastifyApplication> {
  const app = await createApp(platform, service);
  app.setGlobalPrefix(`api/${service.name}`);

  const tokens = callerTokens(platform.secretKey, service.name);
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', (request, _reply, done) => {
    const actor = tokens.verify(request.headers[CALLER_HEADER]);
    request.visitorIp = actor?.ip ?? undefined;
    request.visit = actor?.caller ? { ...actor, caller: actor.caller } : undefined;
    done();
  });
  // Outside the prefix, so only the gateway itself asks for these.
  fastify.get('/health', ({ headers }, reply) => {
    if (tokens.verify(headers[CALLER_HEADER])) return { status: 'ok' };
    platform.log.warn('the caller is not the gateway, or has another SECRET_KEY or clock');
    return reply.status(401).send();
  });
  fastify.get('/openapi.json', () => describeApi(app));

  await app.init();
  await fastify.ready();
  return app;
}
