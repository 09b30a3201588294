import { PAY_MILEAGE } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { statementTable } from './lines';
import { LinesController } from './lines.controller';
import { statementTimeline } from './statement-timeline';
import { statementTopic } from './statements';
import { StatementsController } from './statements.controller';

@Module({
  controllers: [
    StatementsController,
    LinesController,
    ...transferControllers(statementTable, PAY_MILEAGE),
  ],
})
@Declares({ tables: [statementTable], topics: [statementTopic], timeline: [statementTimeline] })
export class StatementsModule {}
