import { publishedEarlierCounties } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { homesClosed, homesOpened, openBeds } from './homes';
import { checksLapsed, checksRunOut, daysToLicense } from './licensing';
import { timeToReply } from './replies';

@Module({})
@Declares({
  answers: [known.earlierCounties.is(publishedEarlierCounties)],
  figures: [
    checksLapsed,
    checksRunOut,
    openBeds,
    timeToReply,
    daysToLicense,
    homesOpened,
    homesClosed,
  ],
})
export class FiguresModule {}
