import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { addresseesOf } from './addressees';
import { Absence, Seal } from './entities';
import { ReachController } from './reach.controller';
import { readCaseload, readReach } from './read-reach';
import { SealsController } from './seals.controller';
import { TeamController } from './team.controller';

@Module({ controllers: [ReachController, TeamController, SealsController] })
@Declares({
  entities: [Absence, Seal],
  answers: [
    known.reach.is(readReach),
    known.caseload.is(readCaseload),
    known.addressees.is(addresseesOf),
  ],
})
export class ReachModule {}
