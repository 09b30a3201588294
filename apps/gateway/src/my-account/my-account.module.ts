import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module';
import { AccountController } from './account.controller';
import { ChoicesController } from './choices.controller';
import { TwoStepController } from './two-step.controller';

@Module({
  imports: [SessionsModule],
  controllers: [AccountController, ChoicesController, TwoStepController],
})
export class MyAccountModule {}
