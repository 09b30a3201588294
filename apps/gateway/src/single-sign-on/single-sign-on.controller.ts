import {
  ssoAddressSchema,
  ssoDoneSchema,
  ssoReturnSchema,
  ssoStartSchema,
} from '@hearth/gateway-contract';
import { Operation, Problem } from '@hearth/server/http';
import { opens, Platform, seal, unseal } from '@hearth/server/platform';
import { Body, Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { output } from 'zod';
import { admit, cookieOptions } from '../sessions/admit';
import { IdentityProvider, type Checks } from './identity-provider';
import { admitWorkAccount } from './work-accounts';

/** Sealed, it holds a sign-in while the browser is away at the identity provider. */
const COOKIE = 'hearth_sso';
const COOKIE_SCOPE = { path: '/api/session/sso' };
const COOKIE_SECONDS = 15 * 60;

type Attempt = Checks & { next: string };

@Controller('session/sso')
export class SingleSignOnController {
  /** Not the portal's own, so that nothing else that is sealed opens as this cookie. */
  private readonly key: string;

  constructor(
    private readonly platform: Platform,
    private readonly provider: IdentityProvider,
  ) {
    this.key = `${COOKIE} ${platform.secretKey}`;
  }

  @Post('start')
  @Operation({
    id: 'session.startSingleSignOn',
    summary: 'Begin to sign in with a work account',
    access: 'public',
    response: ssoAddressSchema,
  })
  async start(
    @Body({ schema: ssoStartSchema }) { next }: output<typeof ssoStartSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { url, checks } = await this.provider.ask();
    const attempt: Attempt = { ...checks, next };
    void reply.setCookie(COOKIE, seal(this.key, JSON.stringify(attempt)), {
      ...cookieOptions(this.platform.settings),
      ...COOKIE_SCOPE,
      maxAge: COOKIE_SECONDS,
    });
    return { url };
  }

  @Post()
  @Operation({
    id: 'session.finishSingleSignOn',
    summary: "Sign in with the identity provider's answer, in the browser that began it",
    access: 'public',
    response: ssoDoneSchema,
  })
  async finish(
    @Body({ schema: ssoReturnSchema }) { search }: output<typeof ssoReturnSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { cookies, ip } = reply.request;
    const attempt = this.attemptIn(cookies[COOKIE]);
    if (attempt?.state !== new URLSearchParams(search).get('state'))
      throw new Problem(400, 'This sign-in is too old, or did not begin here. Please try again.');
    const claims = await this.provider.hear(search, attempt);
    await admit(this.platform, reply, await admitWorkAccount(this.platform.db, claims, ip));
    void reply.clearCookie(COOKIE, COOKIE_SCOPE);
    return { next: attempt.next };
  }

  private attemptIn(cookie = '') {
    return opens(this.key, cookie) ? (JSON.parse(unseal(this.key, cookie)) as Attempt) : undefined;
  }
}
