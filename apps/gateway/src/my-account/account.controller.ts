import {
  accountSchema,
  emailChangeSchema,
  forcedChangeSchema,
  passwordChangeSchema,
  questionSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, Limiter, type Visit } from '@hearth/server/access';
import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import type { output } from 'zod';
import { TokenHash } from '../sessions/sessions';
import { SignIn } from '../sessions/sign-in';
import {
  askToChangeEmail,
  changePassword,
  hasJustChosen,
  readAccount,
  replaceTemporaryPassword,
  setQuestion,
} from './account';

@Controller('account')
export class AccountController {
  private readonly confirmations: Limiter;

  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {
    this.confirmations = new Limiter(platform.db, 'email-change', 5);
  }

  @Get()
  @Operation({
    id: 'account.get',
    summary: "The caller's own login",
    access: 'signed-in',
    response: accountSchema,
  })
  get(@CurrentVisit() visit: Visit) {
    return readAccount(this.platform.db.manager, visit);
  }

  @Post('password')
  @Operation({
    id: 'account.changePassword',
    summary: 'Change the password, which ends every other session',
    access: 'signed-in',
  })
  async password(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Body({ schema: passwordChangeSchema }) body: output<typeof passwordChangeSchema>,
  ) {
    const { db } = this.platform;
    try {
      const user = await this.signIn.confirm(visit, body.currentPassword);
      await db.transaction((tx) => changePassword(tx, visit, user, { ...body, tokenHash }));
    } catch (error) {
      // The same call again finds the current password gone. Past the limit of tries, nothing is compared.
      const outdated =
        error instanceof Problem &&
        (error.status === 409 || error.errors?.[0]?.field === 'currentPassword');
      if (!outdated || !(await hasJustChosen(db.manager, visit.caller.id, body.password)))
        throw error;
    }
  }

  @Post('first-password')
  @Operation({
    id: 'account.replaceTemporaryPassword',
    summary: 'Replace a temporary password, which ends every session',
    access: 'signed-in',
    despite: ['password'],
  })
  firstPassword(
    @CurrentVisit() visit: Visit,
    @Body({ schema: forcedChangeSchema }) { password }: output<typeof forcedChangeSchema>,
  ) {
    return this.platform.db.transaction((tx) => replaceTemporaryPassword(tx, visit, password));
  }

  @Post('security-question')
  @Operation({
    id: 'account.setQuestion',
    summary: 'Choose the question that staff ask a caller',
    access: 'signed-in',
  })
  async question(
    @CurrentVisit() visit: Visit,
    @Body({ schema: questionSchema }) body: output<typeof questionSchema>,
  ) {
    await this.signIn.confirm(visit, body.currentPassword);
    await this.platform.db.transaction((tx) => setQuestion(tx, visit, body.question, body.answer));
  }

  @Post('email')
  @Operation({
    id: 'account.changeEmail',
    summary: 'Mail a link to a new address, to confirm it',
    access: 'signed-in',
  })
  async email(
    @CurrentVisit() visit: Visit,
    @Body({ schema: emailChangeSchema }) body: output<typeof emailChangeSchema>,
  ) {
    const { db, secretKey } = this.platform;
    await this.signIn.confirm(visit, body.currentPassword);
    await this.confirmations.take(visit.caller.id);
    await db.transaction((tx) => askToChangeEmail(tx, secretKey, visit, body.email));
  }
}
