import type { ValuesOf } from '@hearth/contracts';
import { remindersChoiceSchema, remindersSchema, type RemindersChoice } from '@hearth/domains';
import {
  phoneCodeSchema,
  phoneSchema,
  pushSubscriptionSchema,
  type phoneCodeFields,
  type phoneFields,
  type PushSubscriptionForm,
} from '@hearth/gateway-contract';
import { CurrentVisit, Limiter, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { TokenHash } from '../sessions/sessions';
import { choose, readChoices } from './choices';
import { confirmNumber, removeNumber, sendCode } from './phones';
import { startPushes, stopPushes } from './pushes';

/** How each person wants to be told. */
@Controller('account')
export class ChannelsController {
  private readonly codes: Limiter;
  private readonly guesses: Limiter;

  constructor(private readonly platform: Platform) {
    this.codes = new Limiter(platform.db, 'phone codes', 3);
    this.guesses = new Limiter(platform.db, 'phone guesses', 6);
  }

  @Get('reminders')
  @Operation({
    id: 'account.reminders',
    summary: 'The kinds of notice that the caller has turned off, and their channels',
    access: 'signed-in',
    response: remindersSchema,
  })
  reminders(@CurrentVisit() visit: Visit, @TokenHash() tokenHash: string) {
    return readChoices(this.platform, visit, tokenHash);
  }

  @Put('reminders')
  @Operation({
    id: 'account.chooseReminders',
    summary: 'Choose the kinds of notice not to get, and quiet hours. What is left out stays.',
    access: 'signed-in',
  })
  chooseReminders(
    @CurrentVisit() visit: Visit,
    @Body({ schema: remindersChoiceSchema }) choice: RemindersChoice,
  ) {
    return this.platform.db.transaction((tx) => choose(tx, visit, choice));
  }

  @Put('push')
  @Operation({ id: 'push.start', summary: 'Get pushes in this browser', access: 'signed-in' })
  startPushes(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Body({ schema: pushSubscriptionSchema }) subscription: PushSubscriptionForm,
  ) {
    const { db, settings } = this.platform;
    return db.transaction((tx) => startPushes(tx, settings, visit, tokenHash, subscription));
  }

  @Delete('push')
  @Operation({ id: 'push.stop', summary: 'Get no pushes in this browser', access: 'signed-in' })
  stopPushes(@CurrentVisit() visit: Visit, @TokenHash() tokenHash: string) {
    return this.platform.db.transaction((tx) => stopPushes(tx, visit, tokenHash));
  }

  @Post('phone')
  @Operation({
    id: 'phone.sendCode',
    summary: 'Text a code to the number at which the caller wants texts',
    access: 'signed-in',
  })
  async sendCode(
    @CurrentVisit() visit: Visit,
    @Body({ schema: phoneSchema }) { number }: ValuesOf<typeof phoneFields>,
  ) {
    await this.codes.take(visit.caller.id);
    await this.platform.db.transaction((tx) => sendCode(tx, this.platform, visit, number));
  }

  @Post('phone/confirmation')
  @Operation({ id: 'phone.confirm', summary: 'Confirm that number', access: 'signed-in' })
  async confirm(
    @CurrentVisit() visit: Visit,
    @Body({ schema: phoneCodeSchema }) { code }: ValuesOf<typeof phoneCodeFields>,
  ) {
    const { db, secretKey } = this.platform;
    await this.guesses.take(visit.caller.id);
    await db.transaction((tx) => confirmNumber(tx, secretKey, visit, code));
  }

  @Delete('phone')
  @Operation({ id: 'phone.remove', summary: 'Get no more texts', access: 'signed-in' })
  removeNumber(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction((tx) => removeNumber(tx, visit));
  }
}
