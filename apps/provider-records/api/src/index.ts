import {
  requestsController,
  requestTodos,
  sectionControllers,
  todosController,
  transferController,
  UploadsController,
  type Service,
} from '@hearth/server';
import { HomesController } from './homes/homes.controller';
import { AgencyDocument } from './level-of-care/definitions';
import { DefinitionsController } from './level-of-care/definitions.controller';
import { licenseTodos } from './licenses/license-todos';
import { ProviderRecordsTables } from './migrations/provider-records-tables';
import { desk, homeTables } from './tables';
import { trainingTodos } from './training/training-hours';
import { TrainingHoursController } from './training/training-hours.controller';

export const providerRecords: Service = {
  name: desk.service,
  tables: desk.tables,
  schema: {
    entities: [...desk.tables.map(({ entity }) => entity), AgencyDocument],
    migrations: [ProviderRecordsTables],
  },
  controllers: [
    HomesController,
    ...homeTables.flatMap(sectionControllers),
    TrainingHoursController,
    DefinitionsController,
    UploadsController,
    requestsController(desk),
    todosController([requestTodos(desk), licenseTodos, trainingTodos]),
    ...desk.tables.map(transferController),
  ],
};

export { seedDemoActivity, seedDemoHomes } from './demo/seed';
