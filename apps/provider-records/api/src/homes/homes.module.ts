import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { homes } from '../tables';
import { HomesController } from './homes.controller';

@Module({ controllers: [HomesController, ...transferControllers(homes)] })
@Declares({ tables: [homes], topics: [tableTopic(homes)] })
export class HomesModule {}
