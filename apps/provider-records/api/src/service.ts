import { defineDeskService } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { ApplicantsModule } from './applicants/applicants.module';
import { ApplicationsModule } from './applications/applications.module';
import { BroadcastsModule } from './broadcasts/broadcasts.module';
import { AvailabilityModule } from './availability/availability.module';
import { ChecklistModule } from './checklist/checklist.module';
import { ChecksModule } from './checks/checks.module';
import { FiguresModule } from './figures/figures.module';
import { HomesModule } from './homes/homes.module';
import { HouseholdStepModule } from './household-step/household-step.module';
import { LevelOfCareModule } from './level-of-care/level-of-care.module';
import { LicensesModule } from './licenses/licenses.module';
import { migrations } from './migrations';
import { PacketModule } from './packet/packet.module';
import { ReferencesModule } from './references/references.module';
import { PipelineModule } from './pipeline/pipeline.module';
import { RequirementsModule } from './requirements/requirements.module';
import { ReviewModule } from './review/review.module';
import { SearchModule } from './search/search.module';
import { HomeSectionsModule } from './sections/sections.module';
import { TrainingModule } from './training/training.module';
import { WorkersModule } from './workers/workers.module';

@Module({
  imports: [
    HomesModule,
    AvailabilityModule,
    HomeSectionsModule,
    WorkersModule,
    BroadcastsModule,
    LicensesModule,
    RequirementsModule,
    ChecklistModule,
    HouseholdStepModule,
    ReferencesModule,
    ChecksModule,
    ApplicantsModule,
    ApplicationsModule,
    ReviewModule,
    PipelineModule,
    TrainingModule,
    SearchModule,
    PacketModule,
    LevelOfCareModule,
    FiguresModule,
  ],
})
class ProviderRecordsModule {}

export const providerRecords = defineDeskService(
  { name: 'provider-records', module: ProviderRecordsModule, migrations },
  { takesMessages: true },
);
