import { MANAGE_AGENCY } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Param, Post } from '@nestjs/common';
import { userForChange } from '../accounts/users';
import { getLogin } from '../logins/logins';
import { unlinkWorkAccount } from './work-accounts';

@Controller('staff-users/:id')
export class WorkAccountsController {
  constructor(private readonly platform: Platform) {}

  @Post('sso-unlink')
  @Operation({
    id: 'staffUsers.unlinkWorkAccount',
    summary: "Unlink a work account, which also ends the login's sessions, password and passkeys",
    access: MANAGE_AGENCY,
  })
  unlink(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction(async (tx) => {
      const login = await getLogin(tx, visit, id);
      await unlinkWorkAccount(tx, visit, await userForChange(tx, login.id));
    });
  }
}
