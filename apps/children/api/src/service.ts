import { defineDeskService } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { CareModule } from './care/care.module';
import { CalendarModule } from './calendar/calendar.module';
import { CaseTeamModule } from './case-team/case-team.module';
import { ChildrenModule } from './children/children.module';
import { CourtModule } from './court/court.module';
import { EmergencyModule } from './emergency/emergency.module';
import { FiguresModule } from './figures/figures.module';
import { HomeChildrenModule } from './homes/homes.module';
import { whileInSight } from './homes/requests-in-sight';
import { MedicationsModule } from './medications/medications.module';
import { migrations } from './migrations';
import { OffersModule } from './offers/offers.module';
import { OpeningsModule } from './openings/openings.module';
import { PlacementsModule } from './placements/placements.module';
import { ReadingsModule } from './readings/readings.module';
import { RespiteModule } from './respite/respite.module';
import { SearchModule } from './search/search.module';
import { ChildSectionsModule } from './sections/sections.module';

@Module({
  imports: [
    ChildrenModule,
    PlacementsModule,
    SearchModule,
    OffersModule,
    RespiteModule,
    ChildSectionsModule,
    HomeChildrenModule,
    CareModule,
    CaseTeamModule,
    CalendarModule,
    CourtModule,
    MedicationsModule,
    EmergencyModule,
    OpeningsModule,
    ReadingsModule,
    FiguresModule,
  ],
})
class ChildrenServiceModule {}

export const childrenService = defineDeskService(
  { name: 'children', module: ChildrenServiceModule, migrations },
  { familySees: whileInSight },
);
