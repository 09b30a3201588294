import {
  codeSchema,
  proofSchema,
  recoveryCodesSchema,
  twoStepSetupSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { Operation, Problem, refuse } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post } from '@nestjs/common';
import type { output } from 'zod';
import { mailNews } from '../accounts/account-mail';
import { User } from '../accounts/account.entities';
import { revokeAccess } from '../accounts/credentials';
import { offerSecret, recoveryCodesFor, spendAppCode, turnOffTwoStep } from '../accounts/two-step';
import { auditUser, userForChange } from '../accounts/users';
import { TokenHash } from '../sessions/sessions';
import { SignIn } from '../sessions/sign-in';
import { mustUseTwoStep } from './account';

type Proof = output<typeof proofSchema>;

function requireOff({ twoStep }: User): void {
  if (twoStep) throw new Problem(409, 'Two-step sign-in is already on.');
}

@Controller('account/two-step')
export class TwoStepController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {}

  @Post('secret')
  @Operation({
    id: 'twoStep.secret',
    summary: 'Get a secret for an authenticator app',
    access: 'signed-in',
    despite: ['two-step'],
    response: twoStepSetupSchema,
  })
  async secret(@CurrentVisit() visit: Visit, @Body({ schema: proofSchema }) proof: Proof) {
    const { db, secretKey } = this.platform;
    const user = await this.signIn.confirm(visit, proof.currentPassword);
    requireOff(user);
    return offerSecret(
      db.manager,
      secretKey,
      (await agencySettings(db.manager)).name,
      user,
      proof.id,
    );
  }

  @Post('on')
  @Operation({
    id: 'twoStep.turnOn',
    summary: "Turn it on with the app's first code, which ends every other session",
    access: 'signed-in',
    despite: ['two-step'],
    response: recoveryCodesSchema,
  })
  turnOn(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Body({ schema: codeSchema }) { code, id }: output<typeof codeSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      const user = await userForChange(tx, visit.caller.id);
      const { codes, recoveryCodeHashes, issued } = recoveryCodesFor(
        this.platform.secretKey,
        user,
        id,
      );
      if (issued) return { codes };
      requireOff(user);
      if (!(await spendAppCode(tx, this.platform.secretKey, user, code))) {
        throw refuse('code', 'This code is wrong. Enter the six digits that the app shows now');
      }
      await tx.update(User, user.id, { twoStep: true, recoveryCodeHashes });
      await revokeAccess(tx, user.id, tokenHash);
      await auditUser(tx, visit, user.id, 'account.two-step-on');
      return { codes };
    });
  }

  @Post('recovery-codes')
  @Operation({
    id: 'twoStep.renewCodes',
    summary: 'Replace the recovery codes',
    access: 'signed-in',
    response: recoveryCodesSchema,
  })
  async renewCodes(@CurrentVisit() visit: Visit, @Body({ schema: proofSchema }) proof: Proof) {
    await this.signIn.confirm(visit, proof.currentPassword);
    return this.platform.db.transaction(async (tx) => {
      const user = await userForChange(tx, visit.caller.id);
      if (!user.twoStep) throw new Problem(409, 'Two-step sign-in is off.');
      const { codes, recoveryCodeHashes, issued } = recoveryCodesFor(
        this.platform.secretKey,
        user,
        proof.id,
      );
      if (issued) return { codes };
      await tx.update(User, user.id, { recoveryCodeHashes });
      await auditUser(tx, visit, user.id, 'account.recovery-codes');
      return { codes };
    });
  }

  @Post('off')
  @Operation({
    id: 'twoStep.turnOff',
    summary: 'Turn it off, unless the agency requires it',
    access: 'signed-in',
  })
  async turnOff(@CurrentVisit() visit: Visit, @Body({ schema: proofSchema }) proof: Proof) {
    await this.signIn.confirm(visit, proof.currentPassword);
    await this.platform.db.transaction(async (tx) => {
      const user = await userForChange(tx, visit.caller.id);
      if (await mustUseTwoStep(tx, user))
        throw new Problem(409, 'The agency requires two-step sign-in of staff.');
      if (!user.twoStep) return;
      await turnOffTwoStep(tx, user.id);
      await mailNews(tx, user, 'Two-step sign-in was turned off');
      await auditUser(tx, visit, user.id, 'account.two-step-off');
    });
  }
}
