import {
  publishedHomes,
  publishedMailConsents,
  publishedMembers,
} from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { homes } from '../tables';
import { adultsIn } from './adults';
import { HomesController } from './homes.controller';

@Module({ controllers: [HomesController, ...transferControllers(homes)] })
@Declares({
  tables: [homes],
  topics: [tableTopic(homes)],
  answers: [
    known.homes.is(publishedHomes),
    known.members.is(publishedMembers),
    known.adults.is(adultsIn),
    known.mailConsents.is(publishedMailConsents),
  ],
})
export class HomesModule {}
