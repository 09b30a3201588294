import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { applicationTimeline } from './application-timeline';
import { ApplicationsController } from './applications.controller';
import { ApplicationStep, StoredApplication } from './entities';

@Module({ controllers: [ApplicationsController] })
@Declares({ entities: [StoredApplication, ApplicationStep], timeline: [applicationTimeline] })
export class ApplicationsModule {}
