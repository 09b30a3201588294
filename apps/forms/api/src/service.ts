import { defineDeskService } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { AssessmentsModule } from './assessments/assessments.module';
import { AssignmentsModule } from './assignments/assignments.module';
import { BuilderModule } from './builder/builder.module';
import { CustomFormsModule } from './custom-forms/custom-forms.module';
import { DailyLogsModule } from './daily-logs/daily-logs.module';
import { FiguresModule } from './figures/figures.module';
import { FilingModule } from './filing/filing.module';
import { IncidentsModule } from './incidents/incidents.module';
import { migrations } from './migrations';
import { MileageModule } from './mileage/mileage.module';
import { ReferralsModule } from './referrals/referrals.module';
import { SearchModule } from './search/search.module';
import { StatementsModule } from './statements/statements.module';
import { VisitsModule } from './visits/visits.module';

@Module({
  imports: [
    FilingModule,
    IncidentsModule,
    AssessmentsModule,
    DailyLogsModule,
    BuilderModule,
    CustomFormsModule,
    AssignmentsModule,
    MileageModule,
    StatementsModule,
    ReferralsModule,
    VisitsModule,
    SearchModule,
    FiguresModule,
  ],
})
class FormsServiceModule {}

export const formsService = defineDeskService({
  name: 'forms',
  module: FormsServiceModule,
  migrations,
});
