import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { filedControllers, filingOf, formTopic } from '../filing/filed-kind';
import { dailyLogs } from './daily-logs';
import { LogBookController } from './log-book.controller';

@Module({ controllers: [...filedControllers(filingOf(dailyLogs)), LogBookController] })
@Declares({ topics: [formTopic('daily-logs')] })
export class DailyLogsModule {}
