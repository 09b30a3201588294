import {
  requestsController,
  requestTodos,
  scopes,
  sectionControllers,
  todosController,
  transferControllers,
  uploadsController,
  type Service,
} from '@hearth/server';
import { TeamMessage } from './case-team/team-messages';
import { childController } from './children/child.controller';
import { ChildrenController } from './children/children.controller';
import { courtTodos } from './court/court-dates';
import { desk } from './desk';
import { EmergencyController } from './emergency/emergency.controller';
import { HomeChildrenController } from './homes/home-children.controller';
import { Snapshot } from './homes/snapshot.entity';
import { ChildEntryIds } from './migrations/child-entry-ids';
import { ChildIndexes } from './migrations/child-indexes';
import { ChildrenTables } from './migrations/children-tables';
import { StaySnapshots } from './migrations/stay-snapshots';
import { StayStates } from './migrations/stay-states';
import { WithheldDescriptions } from './migrations/withheld-descriptions';
import { PlacementsController } from './placements/placements.controller';
import { tellFamily } from './placements/tell-family';
import { sectionTables, tables } from './tables';

export const childrenService: Service = {
  name: desk.service,
  tables,
  handlers: tellFamily,
  schema: {
    entities: [...tables.map(({ entity }) => entity), TeamMessage, Snapshot],
    migrations: [
      ChildrenTables,
      ChildIndexes,
      ChildEntryIds,
      StayStates,
      StaySnapshots,
      WithheldDescriptions,
    ],
  },
  controllers: [
    ChildrenController,
    HomeChildrenController,
    PlacementsController,
    EmergencyController,
    ...[scopes.childInHome, scopes.child].flatMap((scope) => [
      childController(scope),
      ...sectionTables.flatMap((table) => sectionControllers(table, scope)),
    ]),
    uploadsController(desk.service),
    uploadsController('child', scopes.child.path, scopes.child.write),
    requestsController(desk),
    todosController(desk.service, [requestTodos(desk), courtTodos]),
    ...tables.flatMap((table) => transferControllers(table)),
  ],
};

export { seedDemoChildren } from './demo/seed';
