import { createApp, REQUEST_ID_HEADER, type Platform, type Schema } from '@hearth/server';
import { Link, User } from './accounts/account.entities';
import { SettingsController } from './agency/settings.controller';
import { AuditController } from './audit/audit.controller';
import { HomeLoginsController } from './logins/home-logins.controller';
import { familyActions, staffActions } from './logins/login-actions.controller';
import { MailController } from './mail/mail.controller';
import { AccountController } from './my-account/account.controller';
import { ChoicesController } from './my-account/choices.controller';
import { TwoStepController } from './my-account/two-step.controller';
import { RecoveryController } from './recovery/recovery.controller';
import { SystemController } from './system/system.controller';
import { DevicesController } from './sessions/devices.controller';
import { Throttles } from './sessions/throttles';
import { PasswordProofController } from './signing/password-proof.controller';
import { StaffController } from './staff/staff.controller';
import { AgencyController } from './agency/agency.controller';
import { MailboxController } from './demo/mailbox.controller';
import { GatewayTables } from './migrations/gateway-tables';
import { LoginGrants } from './migrations/login-grants';
import { UserIndexes } from './migrations/user-indexes';
import { UserChoices } from './migrations/user-choices';
import { serveApiDocs } from './services/api-docs';
import { HealthController } from './system/health.controller';
import { Services, type ServiceLink } from './services/links';
import { routeToServices } from './services/routing';
import { authenticate } from './sessions/authenticate';
import { dropForwardedPorts } from './sessions/forwarded-for';
import { limitRate } from './sessions/rate-limit';
import { SessionController } from './sessions/session.controller';
import { Session } from './sessions/session.entities';
import { SignIn } from './sessions/sign-in';
import { DesksController } from './desks/desks.controller';
import { secureHeaders } from './web/secure-headers';
import { serveWebFiles } from './web/web-files';

export const gatewaySchema: Schema = {
  entities: [User, Link, Session],
  migrations: [GatewayTables, UserIndexes, UserChoices, LoginGrants],
};

export async function createGateway(platform: Platform, links: ServiceLink[], webFolder: string) {
  const app = await createApp(platform, {
    name: 'gateway',
    controllers: [
      SessionController,
      DevicesController,
      RecoveryController,
      AccountController,
      ChoicesController,
      TwoStepController,
      PasswordProofController,
      HomeLoginsController,
      familyActions,
      StaffController,
      staffActions,
      AgencyController,
      SettingsController,
      AuditController,
      SystemController,
      DesksController,
      HealthController,
      MailController,
      MailboxController,
    ],
    providers: [SignIn, Throttles, { provide: Services, useValue: { links } }],
  });
  app.setGlobalPrefix('api');

  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', ({ id }, { raw }, done) => {
    // On the raw response, which a service in this process takes over.
    raw.setHeader(REQUEST_ID_HEADER, id);
    done();
  });
  dropForwardedPorts(fastify);
  await secureHeaders(fastify, platform.settings.publicUrl);
  await authenticate(fastify, platform);
  limitRate(fastify, platform.settings.rateLimit);
  serveApiDocs(app, links);
  // Nest sets its error handler here, and a route uses the one that was set before it was added.
  await app.init();
  await routeToServices(fastify, links);
  await serveWebFiles(fastify, webFolder);
  return app;
}
