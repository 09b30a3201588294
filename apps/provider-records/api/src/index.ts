import {
  requestsController,
  requestTodos,
  sectionControllers,
  SuggestionsController,
  todosController,
  transferControllers,
  uploadsController,
  type Service,
} from '@hearth/server';
import { HomesController } from './homes/homes.controller';
import { AgencyDocument } from './level-of-care/definitions';
import { DefinitionsController } from './level-of-care/definitions.controller';
import { licenseTodos } from './licenses/license-todos';
import { HomeEntryIds } from './migrations/home-entry-ids';
import { HomeIndexes } from './migrations/home-indexes';
import { InForce } from './migrations/in-force';
import { MailConsents } from './migrations/mail-consents';
import { ProviderRecordsTables } from './migrations/provider-records-tables';
import { Reopenings } from './migrations/reopenings';
import { VoidedTraining } from './migrations/voided-training';
import { desk, homeTables, tables } from './tables';
import { creditCourse } from './training/course-credit';
import { trainingTodos } from './training/training-hours';
import { TrainingHoursController } from './training/training-hours.controller';
import { followStaffEmail } from './workers/caseloads';
import { CaseloadsController } from './workers/caseloads.controller';

export const providerRecords: Service = {
  name: desk.service,
  tables,
  handlers: {
    'staff.email-changed': followStaffEmail,

    'course.passed': creditCourse,
  },
  schema: {
    entities: [...tables.map(({ entity }) => entity), AgencyDocument],
    migrations: [
      ProviderRecordsTables,
      HomeIndexes,
      MailConsents,
      HomeEntryIds,
      InForce,
      VoidedTraining,
      Reopenings,
    ],
  },
  controllers: [
    HomesController,
    CaseloadsController,
    ...homeTables.flatMap((table) => sectionControllers(table)),
    TrainingHoursController,
    DefinitionsController,
    uploadsController(desk.service),
    requestsController(desk),
    todosController(desk.service, [requestTodos(desk), licenseTodos, trainingTodos]),
    SuggestionsController,
    ...tables.flatMap((table) => transferControllers(table)),
  ],
};

export { seedDemoActivity, seedDemoHomes } from './demo/seed';
