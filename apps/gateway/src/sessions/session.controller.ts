import { firstAdminSchema, sessionSchema, signInSchema } from '@hearth/contracts';
import type { Caller, FirstAdmin } from '@hearth/contracts';
import {
  CurrentVisit,
  found,
  Operation,
  Platform,
  SESSION_COOKIE,
  type Visit,
} from '@hearth/server';
import { Body, Controller, Delete, Get, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createFirstAdmin } from '../accounts/first-admin';
import { findCaller } from '../accounts/users';
import { endSession, startSession } from './sessions';
import { SignIn } from './sign-in';

@Controller()
export class SessionController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {}

  @Post('session')
  @Operation({
    id: 'session.start',
    summary: 'Sign in with a user name or an email address',
    access: 'public',
    response: sessionSchema,
  })
  async start(
    @Body({ schema: signInSchema }) { login, password }: { login: string; password: string },
    @Ip() ip: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.admit(await this.signIn.check(login, password, ip), ip, reply);
  }

  @Get('session')
  @Operation({
    id: 'session.get',
    summary: 'Who is signed in',
    access: 'signed-in',
    response: sessionSchema,
  })
  get(@CurrentVisit() { caller }: Visit) {
    return caller;
  }

  @Delete('session')
  @Operation({ id: 'session.end', summary: 'Sign out', access: 'signed-in' })
  async end(
    @CurrentVisit() visit: Visit,
    @Req() { cookies }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.platform.db.transaction((tx) =>
      endSession(tx, visit, found(cookies[SESSION_COOKIE])),
    );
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
    const { db } = this.platform;
    const userId = await createFirstAdmin(db, ip, form);
    return this.admit(found(await findCaller(db.manager, userId)), ip, reply);
  }

  private async admit(caller: Caller, ip: string, reply: FastifyReply) {
    const token = await this.platform.db.transaction((tx) => startSession(tx, { caller, ip }));
    const secure = this.platform.settings.publicUrl.startsWith('https:');
    void reply.setCookie(SESSION_COOKIE, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure,
    });
    return caller;
  }
}
