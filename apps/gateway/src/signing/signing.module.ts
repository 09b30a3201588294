import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module';
import { PasswordProofController } from './password-proof.controller';

@Module({ imports: [SessionsModule], controllers: [PasswordProofController] })
export class SigningModule {}
