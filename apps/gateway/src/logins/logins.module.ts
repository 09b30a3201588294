import { Module } from '@nestjs/common';
import { HomeLoginsController } from './home-logins.controller';
import { familyActions } from './login-actions.controller';

@Module({ controllers: [HomeLoginsController, familyActions] })
export class LoginsModule {}
