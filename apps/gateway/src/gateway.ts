import { createApp, declaredBy, REQUEST_ID_HEADER } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { AgencyModule } from './agency/agency.module';
import { ApiTokensModule } from './api-tokens/api-tokens.module';
import { AuditModule } from './audit/audit.module';
import { DemoModule } from './demo/demo.module';
import { DesksModule } from './desks/desks.module';
import { FiguresModule } from './figures/figures.module';
import { GuideModule } from './guide/guide.module';
import { LoginsModule } from './logins/logins.module';
import { MailModule } from './mail/mail.module';
import { migrations } from './migrations';
import { MyAccountModule } from './my-account/my-account.module';
import { NoticesModule } from './notices/notices.module';
import { hearTextReplies } from './notices/replies';
import { PacketModule } from './packet/packet.module';
import { PasskeysModule } from './passkeys/passkeys.module';
import { ReachModule } from './reach/reach.module';
import { RecoveryModule } from './recovery/recovery.module';
import { RepliesModule } from './replies/replies.module';
import { serveApiDocs } from './services/api-docs';
import { Services, type ServiceLink } from './services/links';
import { routeToServices } from './services/routing';
import { authenticate } from './sessions/authenticate';
import { dropForwardedPorts } from './sessions/forwarded-for';
import { limitRate } from './sessions/rate-limit';
import { SessionsModule } from './sessions/sessions.module';
import { CookieGuard } from './sessions/strategies';
import { SigningModule } from './signing/signing.module';
import { SingleSignOnModule } from './single-sign-on/single-sign-on.module';
import { StaffModule } from './staff/staff.module';
import { SystemModule } from './system/system.module';
import { secureHeaders } from './web/secure-headers';
import { serveWebFiles } from './web/web-files';

@Module({
  imports: [
    AccountsModule,
    SessionsModule,
    PasskeysModule,
    SingleSignOnModule,
    RecoveryModule,
    MyAccountModule,
    SigningModule,
    LoginsModule,
    StaffModule,
    ReachModule,
    AgencyModule,
    GuideModule,
    ApiTokensModule,
    AuditModule,
    SystemModule,
    DesksModule,
    FiguresModule,
    PacketModule,
    RepliesModule,
    MailModule,
    NoticesModule,
    DemoModule,
  ],
})
class GatewayModule {}

const { entities, handlers, chores, answers } = declaredBy(GatewayModule);

/** What the `hearth` command needs to know of it, whether or not it is served. */
export const gateway = {
  name: 'gateway' as const,
  schema: { entities, migrations },
  handlers,
  chores,
  answers,
};

export async function createGateway(platform: Platform, links: ServiceLink[], webFolder: string) {
  const app = await createApp(platform, {
    name: 'gateway',
    modules: [GatewayModule],
    providers: [{ provide: Services, useValue: { links } }],
  });
  app.setGlobalPrefix('api');

  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', ({ id }, { raw }, done) => {
    // On the raw response, which a service in this process takes over.
    raw.setHeader(REQUEST_ID_HEADER, id);
    done();
  });
  dropForwardedPorts(fastify);
  secureHeaders(fastify, platform.settings.publicUrl);
  await authenticate(fastify, app.get(CookieGuard), platform);
  limitRate(fastify, platform.settings.rateLimit);
  serveApiDocs(app, links);
  // Nest sets its error handler here, and a route uses the one that was set before it was added.
  await app.init();
  await hearTextReplies(fastify, platform);
  await routeToServices(fastify, links);
  await serveWebFiles(fastify, webFolder, platform);
  return app;
}
