import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module';
import { Ceremonies } from './ceremonies';
import { Challenges } from './challenges';
import { PasskeySignInController } from './passkey-sign-in.controller';
import { Passkey } from './passkey.entity';
import { PasskeysController } from './passkeys.controller';

@Module({
  imports: [SessionsModule],
  providers: [Ceremonies, Challenges],
  exports: [Ceremonies],
  controllers: [PasskeysController, PasskeySignInController],
})
@Declares({ entities: [Passkey] })
export class PasskeysModule {}
