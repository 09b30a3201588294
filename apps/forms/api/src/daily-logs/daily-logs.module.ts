import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { filedControllers, formTopic } from '../filing/filed-kind';
import { dailyLogs } from './daily-logs';
import { LogBookController } from './log-book.controller';

@Module({ controllers: [...filedControllers(dailyLogs), LogBookController] })
@Declares({ entities: [dailyLogs.entity], topics: [formTopic(dailyLogs)] })
export class DailyLogsModule {}
