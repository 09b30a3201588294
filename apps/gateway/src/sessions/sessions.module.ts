import { not } from '@hearth/server/database';
import { Declares } from '@hearth/server/http';
import { deleteRows } from '@hearth/server/platform';
import { Module } from '@nestjs/common';
import { DevicesController } from './devices.controller';
import { OwnDeviceController } from './own-device.controller';
import { SessionController } from './session.controller';
import { Session } from './session.entities';
import { isKept } from './sessions';
import { SignIn } from './sign-in';
import { CookieGuard, CookieStrategy, PasswordGuard, PasswordStrategy } from './strategies';
import { Throttles } from './throttles';

@Module({
  providers: [SignIn, Throttles, PasswordStrategy, PasswordGuard, CookieStrategy, CookieGuard],
  exports: [SignIn],
  controllers: [SessionController, DevicesController, OwnDeviceController],
})
@Declares({
  entities: [Session],
  chores: [deleteRows('expired sessions', Session, (session) => not(isKept(session)))],
})
export class SessionsModule {}
