import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { childrenWaiting, moves } from './stays';

@Module({})
@Declares({ figures: [childrenWaiting, moves] })
export class FiguresModule {}
