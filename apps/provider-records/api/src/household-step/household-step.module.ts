import { Module } from '@nestjs/common';
import { householdStepControllers } from './household-step.controller';

@Module({ controllers: householdStepControllers })
export class HouseholdStepModule {}
