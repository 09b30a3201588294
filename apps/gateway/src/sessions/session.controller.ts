import { sessionSchema } from '@hearth/contracts';
import {
  firstAdminSchema,
  sessionClockSchema,
  signInSchema,
  type FirstAdmin,
  type SignInForm,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation, SESSION_COOKIE } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Ip, Post, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { createFirstAdmin } from '../accounts/first-admin';
import { admit, type Admission } from './admit';
import { endSessions, sessionClock, TokenHash } from './sessions';
import { SignIn } from './sign-in';
import { Admitted, PasswordGuard } from './strategies';

@Controller()
export class SessionController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {}

  @Post('session')
  @UseGuards(PasswordGuard)
  @Operation({
    id: 'session.start',
    summary: 'Sign in with a user name or an email address',
    access: 'public',
    response: sessionSchema,
  })
  start(
    @Admitted() admission: Admission,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Body({ schema: signInSchema }) { ownDevice }: SignInForm,
  ) {
    return admit(this.platform, reply, admission, ownDevice);
  }

  @Get('session')
  @Operation({
    id: 'session.get',
    summary: 'Who is signed in',
    forTokens: true,
    access: 'signed-in',
    despite: ['password', 'two-step'],
    response: sessionSchema,
  })
  get(@CurrentVisit() { caller }: Visit) {
    return caller;
  }

  @Get('session/clock')
  @Operation({
    id: 'session.clock',
    summary:
      'The time that the session has left. Unlike any other call, this does not count as use.',
    access: 'signed-in',
    response: sessionClockSchema,
  })
  clock(@TokenHash() tokenHash: string) {
    return sessionClock(this.platform.db.manager, tokenHash);
  }

  @Delete('session')
  @Operation({
    id: 'session.end',
    summary: 'Sign out',
    access: 'signed-in',
    despite: ['password', 'two-step'],
  })
  async end(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.platform.db.transaction((tx) => endSessions(tx, visit, { tokenHash }));
    void reply.clearCookie(SESSION_COOKIE);
  }

  @Post('setup')
  @Operation({
    id: 'setup.firstAdmin',
    summary: 'Create the first Admin with the token of the one-time link, and sign in',
    access: 'public',
    response: sessionSchema,
    status: 201,
  })
  async setUp(
    @Body({ schema: firstAdminSchema }) form: FirstAdmin,
    @Ip() ip: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await createFirstAdmin(this.platform.db, ip, form);
    const { username: login, password } = form;
    return admit(this.platform, reply, await this.signIn.check({ login, password }, ip));
  }
}
