import type { DeskName, ServiceName } from '@hearth/contracts';
import { Module, type Type } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { CALLER_HEADER, callerTokens } from '../access/caller-token';
import { noReach } from '../access/reach';
import type { Schema } from '../database/database';
import { figuresController } from '../figures/figures.controller';
import { uploadsController } from '../files/uploads.controller';
import type { Handler } from '../outbox/events';
import { packetController } from '../packet/packet.controller';
import type { Chore } from '../platform/chores';
import type { Platform } from '../platform/platform';
import { conversationsController } from '../requests/conversations.controller';
import type { Desk } from '../requests/desk';
import { escalation } from '../requests/escalation';
import { requestSearch } from '../requests/request-search';
import { requestTimeline } from '../requests/request-timeline';
import { requestTodos } from '../requests/request-todos';
import { requestsController } from '../requests/requests.controller';
import { searchController } from '../search/search.controller';
import type { SectionTable } from '../sections/section-table';
import { timelineController } from '../timeline/timeline.controller';
import { todosController } from '../todos/todos.controller';
import { createApp, type AppParts } from './create-app';
import { declaredBy } from './feature';
import { describeApi } from './openapi';

/** All that the `hearth` command needs to know of a domain's service. */
export interface Service extends AppParts {
  name: ServiceName;
  schema: Schema;
  tables: SectionTable[];
  handlers: Handler[];
  chores: Chore[];
  answers: (() => void)[];
}

interface Definition<Name> {
  name: Name;
  /** Imports each feature's module. */
  module: Type;
  migrations: Schema['migrations'];
}

export function defineService({ name, module, migrations }: Definition<ServiceName>): Service {
  const { entities, tables, handlers, chores, answers } = declaredBy(module);
  const schema = { entities, migrations };
  return { name, modules: [module], schema, tables, handlers, chores, answers };
}

/** A service that also takes requests about its features' topics, and lists their to-dos. */
export function defineDeskService(
  definition: Definition<DeskName>,
  rules: Pick<Desk, 'takesMessages' | 'familySees'> = {},
): Service & { desk: Desk } {
  const { name, module } = definition;
  const { figures, packet, search, timeline, topics, todos } = declaredBy(module);
  const desk = { service: name, topics, ...rules };

  @Module({
    controllers: [
      uploadsController(name),
      requestsController(desk),
      conversationsController(desk),
      packetController(name, packet),
      searchController(name, [requestSearch(desk), ...search]),
      ...(figures.length > 0 ? [figuresController(name, figures)] : []),
      todosController(name, [...requestTodos(desk), ...todos]),
      timelineController(name, [...requestTimeline(desk), ...timeline]),
    ],
  })
  class DeskModule {}

  const service = defineService(definition);
  const handlers = [...service.handlers, escalation(desk)];
  return { ...service, modules: [module, DeskModule], handlers, desk };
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
    request.visit = actor?.caller ? { ...actor, caller: actor.caller, reach: noReach } : undefined;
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
