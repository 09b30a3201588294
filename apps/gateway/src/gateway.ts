import { createApp, type Platform, type Schema } from '@hearth/server';
import { SetupLink, User } from './accounts/account.entities';
import { AgencyController } from './agency/agency.controller';
import { MailboxController } from './demo/mailbox.controller';
import { GatewayTables } from './migrations/gateway-tables';
import { serveApiDocs } from './services/api-docs';
import { HealthController } from './services/health.controller';
import { Services, type ServiceLink } from './services/links';
import { routeToServices } from './services/routing';
import { authenticate } from './sessions/authenticate';
import { SessionController } from './sessions/session.controller';
import { Session, Throttle } from './sessions/session.entities';
import { SignIn } from './sessions/sign-in';
import { TodosController } from './todos/todos.controller';
import { secureHeaders, serveWebFiles } from './web/web-files';

export const gatewaySchema: Schema = {
  entities: [User, SetupLink, Session, Throttle],
  migrations: [GatewayTables],
};

export async function createGateway(platform: Platform, links: ServiceLink[], webFolder: string) {
  const app = await createApp(platform, {
    controllers: [
      SessionController,
      AgencyController,
      TodosController,
      HealthController,
      MailboxController,
    ],
    providers: [SignIn, { provide: Services, useValue: { links } }],
  });
  app.setGlobalPrefix('api');

  const fastify = app.getHttpAdapter().getInstance();
  await secureHeaders(fastify, platform.settings.publicUrl);
  await authenticate(fastify, platform);
  serveApiDocs(app, links);
  // Nest sets its error handler here, and a route uses the one that was set before it was added.
  await app.init();
  await routeToServices(fastify, links);
  await serveWebFiles(fastify, webFolder);
  return app;
}
