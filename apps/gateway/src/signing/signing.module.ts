import { Module } from '@nestjs/common';
import { PasskeysModule } from '../passkeys/passkeys.module';
import { SessionsModule } from '../sessions/sessions.module';
import { PasskeyProofController } from './passkey-proof.controller';
import { PasswordProofController } from './password-proof.controller';

@Module({
  imports: [SessionsModule, PasskeysModule],
  controllers: [PasswordProofController, PasskeyProofController],
})
export class SigningModule {}
