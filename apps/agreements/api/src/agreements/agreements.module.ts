import { agreementUnsigned } from '@hearth/agreements-contract';
import { placementEnded, placementRestored, placementStarted } from '@hearth/children-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { agreementPacket } from './agreement-packet';
import { agreementSearch } from './agreement-search';
import { AgreementsController } from './agreements.controller';
import { Step, StoredAgreement } from './entities';
import { HandlingController } from './handling.controller';
import { onPlacement, onPlacementEnd, onPlacementRestored } from './placement-events';
import { remind } from './reminders';
import { SigningController } from './signing.controller';
import { agreementTimeline } from './timeline';
import { agreementTodos } from './todos';

@Module({ controllers: [AgreementsController, SigningController, HandlingController] })
@Declares({
  entities: [StoredAgreement, Step],
  todos: agreementTodos,
  handlers: [
    on(placementStarted, onPlacement),
    on(placementEnded, onPlacementEnd),
    on(placementRestored, onPlacementRestored),
    on(agreementUnsigned, remind),
  ],
  packet: [agreementPacket],
  timeline: [agreementTimeline],
  search: [agreementSearch],
})
export class AgreementsModule {}
