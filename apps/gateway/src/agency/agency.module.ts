import { Module } from '@nestjs/common';
import { AgencyController } from './agency.controller';
import { SettingsController } from './settings.controller';

@Module({ controllers: [AgencyController, SettingsController] })
export class AgencyModule {}
