import { publishedStays } from '@hearth/children-contract';
import { homesClosing } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { tableTopic } from '@hearth/server/requests';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { childTable, placementTable, respiteTable } from '../tables';
import { closedHomeTodos } from './closed-homes';
import { followClosing } from './follow-closing';
import { followImport } from './following';
import { importRules } from './importing';
import { placementPacket } from './placement-packet';
import { PlacementsController } from './placements.controller';
import { stayTimeline } from './stay-timeline';
import { tellFamily } from './tell-family';

// They read the tables, so they cannot be part of their declarations.
childTable.afterImport = followImport;
Object.assign(placementTable, importRules);

@Module({ controllers: [PlacementsController, ...transferControllers(placementTable)] })
@Declares({
  tables: [placementTable],
  topics: [placementTable, respiteTable].map(tableTopic),
  todos: [closedHomeTodos],
  handlers: [...tellFamily, on(homesClosing, followClosing)],
  answers: [known.stays.is(publishedStays)],
  packet: [placementPacket],
  timeline: stayTimeline,
})
export class PlacementsModule {}
