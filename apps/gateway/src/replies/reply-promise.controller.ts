import { dateIn, MANAGE_AGENCY } from '@hearth/contracts';
import {
  officeSchema,
  replyPromiseChangeSchema,
  replyPromiseSchema,
  type ReplyPromiseChange,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import {
  answerDue,
  isOfficeOpen,
  onCallPhone,
  replyPromise,
  ReplyPromise,
} from '@hearth/server/agency';
import { updateVersion } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { changesTo } from '@hearth/server/sections';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { auditSetting } from '../agency/edit-agency';

@Controller()
export class ReplyPromiseController {
  constructor(private readonly platform: Platform) {}

  @Get('office')
  @Operation({
    id: 'office.get',
    summary: 'Whether the office is open, whom to call if not, and when to expect an answer',
    access: 'signed-in',
    response: officeSchema,
  })
  async office() {
    const db = this.platform.db.manager;
    const [promise, now] = [await replyPromise(db), new Date()];
    return {
      open: isOfficeOpen(promise, now),
      onCallPhone: await onCallPhone(db, promise),
      answerBy: dateIn(promise.timeZone, answerDue(promise, now)),
    };
  }

  @Get('settings/reply-promise')
  @Operation({
    id: 'settings.replyPromise',
    summary: 'How soon the agency answers, its office hours and its on-call phone',
    access: MANAGE_AGENCY,
    response: replyPromiseSchema,
  })
  get() {
    return replyPromise(this.platform.db.manager);
  }

  @Put('settings/reply-promise')
  @Operation({
    id: 'settings.changeReplyPromise',
    summary: 'Change them, for messages from now on',
    access: MANAGE_AGENCY,
  })
  change(
    @CurrentVisit() visit: Visit,
    @Body({ schema: replyPromiseChangeSchema }) { version, ...body }: ReplyPromiseChange,
  ) {
    const closedDays = body.closedDays.toSorted((a, b) => a.date.localeCompare(b.date));
    const entered = { ...body, closedDays };
    return this.platform.db.transaction(async (tx) => {
      const stored = await replyPromise(tx);
      await updateVersion(tx, ReplyPromise, { id: 1, version }, entered);
      await auditSetting(tx, visit, 'reply promise', changesTo(stored, entered));
    });
  }
}
