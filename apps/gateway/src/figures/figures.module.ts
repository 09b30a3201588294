import { publishedEarlierTeams, publishedStaff } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { EarlierTeam } from './entities';
import { FiguresController } from './figures.controller';

@Module({ controllers: [FiguresController] })
@Declares({
  entities: [EarlierTeam],
  answers: [known.staff.is(publishedStaff), known.earlierTeams.is(publishedEarlierTeams)],
})
export class FiguresModule {}
