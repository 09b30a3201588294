import { mailChoices, remindersChoiceSchema, remindersSchema } from '@hearth/domains';
import { languageChoiceSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation, refuse } from '@hearth/server/http';
import { agreeingToMail } from '@hearth/server/notices';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import type { output } from 'zod';
import { User } from '../accounts/account.entities';
import { auditUser } from '../accounts/users';

/** What each person decides for themselves. None of it can hand the account to someone else. */
@Controller('account')
export class ChoicesController {
  constructor(private readonly platform: Platform) {}

  @Put('language')
  @Operation({
    id: 'account.chooseLanguage',
    summary: 'Choose the language of the screens and of mail',
    access: 'signed-in',
  })
  chooseLanguage(
    @CurrentVisit() visit: Visit,
    @Body({ schema: languageChoiceSchema }) { language }: output<typeof languageChoiceSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      await tx.update(User, visit.caller.id, { language });
      await auditUser(tx, visit, visit.caller.id, 'account.language', { language });
    });
  }

  @Get('reminders')
  @Operation({
    id: 'account.reminders',
    summary: 'The kinds of mail that the caller has turned off',
    access: 'signed-in',
    response: remindersSchema,
  })
  async reminders(@CurrentVisit() { caller: { id, providerId } }: Visit) {
    const db = this.platform.db.manager;
    const { unwantedMail: unwanted } = await db.findOneByOrFail(User, { id });
    return {
      unwanted,
      homeAgrees: providerId && (await agreeingToMail(db, [providerId])).length > 0,
    };
  }

  @Put('reminders')
  @Operation({
    id: 'account.chooseReminders',
    summary: 'Choose the kinds of mail not to get',
    access: 'signed-in',
  })
  chooseReminders(
    @CurrentVisit() visit: Visit,
    @Body({ schema: remindersChoiceSchema }) { unwanted }: output<typeof remindersChoiceSchema>,
  ) {
    const offered = mailChoices(visit.caller).map(({ kind }) => kind);
    if (!unwanted.every((kind) => offered.includes(kind)))
      throw refuse('unwanted', 'This kind of email cannot be turned off');
    const unwantedMail = offered.filter((kind) => unwanted.includes(kind));
    return this.platform.db.transaction(async (tx) => {
      await tx.update(User, visit.caller.id, { unwantedMail });
      await auditUser(tx, visit, visit.caller.id, 'account.reminders', { unwanted: unwantedMail });
    });
  }
}
