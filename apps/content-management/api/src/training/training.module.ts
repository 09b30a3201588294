import { creditMoved } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { CertificatesController } from './certificates.controller';
import { Attempt, Bookmark } from './entities';
import { LearningController } from './learning.controller';
import { followCredit } from './moved-credit';

@Module({ controllers: [LearningController, CertificatesController] })
@Declares({ entities: [Bookmark, Attempt], handlers: [on(creditMoved, followCredit)] })
export class TrainingModule {}
