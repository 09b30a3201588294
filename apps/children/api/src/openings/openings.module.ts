import { Module } from '@nestjs/common';
import { OpeningsController } from './openings.controller';

@Module({ controllers: [OpeningsController] })
export class OpeningsModule {}
