import { setTimeout } from 'node:timers/promises';
import { forgotSchema, linkSchema, resetSchema, tokenSchema } from '@hearth/gateway-contract';
import { Limiter } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Ip, Post } from '@nestjs/common';
import type { output } from 'zod';
import { confirmEmail, mailResetLink, openPasswordLink, resetPassword } from './recovery';

/** Far longer than the work takes, so that the time of the answer tells nothing about the account. */
const FORGOT_ANSWER_MS = 600;

/** What a person does with a link from their mail. Tokens travel in bodies, which no log keeps. */
@Controller()
export class RecoveryController {
  private readonly askers: Limiter;
  private readonly mails: Limiter;

  constructor(private readonly platform: Platform) {
    this.askers = new Limiter(platform.db, 'forgot', 20);
    this.mails = new Limiter(platform.db, 'reset-mail', 3);
  }

  @Post('password/forgot')
  @Operation({
    id: 'password.forgot',
    summary: 'Ask for a reset link. Every address gets the same answer.',
    access: 'public',
  })
  async forgot(
    @Body({ schema: forgotSchema }) { email }: output<typeof forgotSchema>,
    @Ip() ip: string,
  ) {
    await this.askers.take(ip);
    await Promise.all([
      mailResetLink(this.platform, this.mails, email, ip),
      setTimeout(FORGOT_ANSWER_MS),
    ]);
  }

  @Post('password/link')
  @Operation({
    id: 'password.checkLink',
    summary: 'Whether an invitation or reset link is still good',
    access: 'public',
    response: linkSchema,
  })
  async checkLink(@Body({ schema: tokenSchema }) { token }: output<typeof tokenSchema>) {
    const { link, user } = await openPasswordLink(this.platform.db.manager, token);
    return { purpose: link.purpose, username: user.username };
  }

  @Post('password/reset')
  @Operation({
    id: 'password.reset',
    summary: 'Set a password with an invitation or reset link',
    access: 'public',
  })
  reset(@Body({ schema: resetSchema }) body: output<typeof resetSchema>, @Ip() ip: string) {
    return this.platform.db.transaction((tx) => resetPassword(tx, body, ip));
  }

  @Post('email/confirm')
  @Operation({
    id: 'email.confirm',
    summary: 'Confirm a new email address with its link',
    access: 'public',
  })
  confirm(@Body({ schema: tokenSchema }) body: output<typeof tokenSchema>, @Ip() ip: string) {
    return this.platform.db.transaction((tx) => confirmEmail(tx, body, ip));
  }
}
