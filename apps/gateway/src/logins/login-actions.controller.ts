import { MANAGE_AGENCY, type Permission } from '@hearth/contracts';
import {
  answerCheckSchema,
  answerSchema,
  INVITE_LOGINS,
  onceSchema,
  SECURE_LOGINS,
  temporaryPasswordSchema,
  type Login,
  type Once,
} from '@hearth/gateway-contract';
import { CurrentVisit, Limiter, type Visit } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Param, Post, type Type } from '@nestjs/common';
import type { output } from 'zod';
import {
  checkAnswer,
  issueTemporaryPassword,
  lock,
  resetTwoStep,
  sendLink,
  unlock,
} from './login-actions';
import { getLogin } from './logins';

/** What staff do to someone else's login. A family's and a colleague's differ only in who may. */
function actionsController(
  name: string,
  path: string,
  invite: Permission,
  secure: Permission,
): Type {
  @Controller(`${path}/:id`)
  class LoginActionsController {
    private readonly answers: Limiter;

    constructor(private readonly platform: Platform) {
      this.answers = new Limiter(platform.db, 'security-answer', 10);
    }

    @Post('link')
    @Operation({
      id: `${name}.sendLink`,
      summary: 'Mail the invitation again or, once it is accepted, a reset link',
      access: invite,
    })
    link(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: onceSchema }) once: Once,
    ) {
      return this.act(visit, id, (tx, _visit, login) =>
        sendLink(tx, visit, login, this.platform.secretKey, once),
      );
    }

    @Post('security-check')
    @Operation({
      id: `${name}.checkAnswer`,
      summary: "Check a caller's answer to the security question",
      access: invite,
      response: answerCheckSchema,
    })
    async check(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: answerSchema }) { answer }: output<typeof answerSchema>,
    ) {
      await this.answers.take(id);
      return this.act(visit, id, (tx, _visit, login) => checkAnswer(tx, visit, login, answer));
    }

    @Post('lock')
    @Operation({
      id: `${name}.lock`,
      summary: 'Lock a login, which ends its sessions and links',
      access: secure,
    })
    lock(@CurrentVisit() visit: Visit, @Param('id') id: string) {
      return this.act(visit, id, lock);
    }

    @Post('unlock')
    @Operation({
      id: `${name}.unlock`,
      summary: 'Unlock a login, and forget the wrong guesses at it',
      access: secure,
    })
    unlock(@CurrentVisit() visit: Visit, @Param('id') id: string) {
      return this.act(visit, id, unlock);
    }

    @Post('temporary-password')
    @Operation({
      id: `${name}.temporaryPassword`,
      summary: 'Replace the password by a random one that must be changed',
      access: secure,
      response: temporaryPasswordSchema,
    })
    temporaryPassword(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: onceSchema }) once: Once,
    ) {
      return this.act(visit, id, (tx, _visit, login) =>
        issueTemporaryPassword(tx, visit, login, this.platform.secretKey, once),
      );
    }

    @Post('two-step-reset')
    @Operation({
      id: `${name}.resetTwoStep`,
      summary: 'After a lost phone: turn off two-step sign-in, and remove the passkeys',
      access: secure,
    })
    resetTwoStep(@CurrentVisit() visit: Visit, @Param('id') id: string) {
      return this.act(visit, id, resetTwoStep);
    }

    private act<Result>(
      visit: Visit,
      id: string,
      action: (tx: Db, visit: Visit, login: Login) => Promise<Result>,
    ) {
      return this.platform.db.transaction(async (tx) => {
        await lockFor(tx, id);
        return action(tx, visit, await getLogin(tx, visit, id));
      });
    }
  }
  return LoginActionsController;
}

export const familyActions = actionsController(
  'logins',
  'providers/:providerId/logins',
  INVITE_LOGINS,
  SECURE_LOGINS,
);
export const staffActions = actionsController(
  'staffUsers',
  'staff-users',
  MANAGE_AGENCY,
  MANAGE_AGENCY,
);
