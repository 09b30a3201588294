import { Module } from '@nestjs/common';
import { staffActions } from '../logins/login-actions.controller';
import { StaffController } from './staff.controller';

@Module({ controllers: [StaffController, staffActions] })
export class StaffModule {}
