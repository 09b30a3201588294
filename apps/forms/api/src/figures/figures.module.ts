import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { incidents, timeToReview } from './incidents';
import { daysToPay } from './mileage';

@Module({})
@Declares({ figures: [incidents, timeToReview, daysToPay] })
export class FiguresModule {}
