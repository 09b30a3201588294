import { languageChoiceSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Put } from '@nestjs/common';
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
}
