import { referenceDue } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { tellOfExpiry } from './answer';
import { ReferenceAnswersController } from './answers.controller';
import { StoredReferenceLink } from './entities';
import { ReferencesController } from './references.controller';

@Module({ controllers: [ReferencesController, ReferenceAnswersController] })
@Declares({ entities: [StoredReferenceLink], handlers: [on(referenceDue, tellOfExpiry)] })
export class ReferencesModule {}
