import { formKinds, formTopics, referralKinds } from '@hearth/contracts';
import {
  requestsController,
  requestTodos,
  todosController,
  uploadsController,
  transferControllers,
  type Desk,
  type DeskTopic,
  type Service,
} from '@hearth/server';
import { assessments, assessmentTodos } from './assessments/assessments';
import { dailyLogs } from './daily-logs/daily-logs';
import { LogBookController } from './daily-logs/log-book.controller';
import { CompletedForm, Note, StoredDraft } from './filing/entities';
import { FillingController } from './filing/filling.controller';
import { formsController } from './filing/forms.controller';
import { picturesController } from './filing/pictures.controller';
import { getCompleted } from './filing/read-forms';
import { referenceOf, type FormRules } from './filing/rules';
import { draftTodos, reviewTodos } from './filing/todos';
import { escalate, incidents } from './incidents/incidents';
import { FormLists } from './migrations/form-lists';
import { FormsTables } from './migrations/forms-tables';
import { ListIndexes } from './migrations/list-indexes';
import { PaymentTables } from './migrations/payment-tables';
import { PhotosAndReviews } from './migrations/photos-and-reviews';
import { TripNames } from './migrations/trip-names';
import { VoidLines } from './migrations/void-lines';
import { ClaimsController } from './mileage/claims.controller';
import { mileageEntities } from './mileage/entities';
import { PayingController } from './mileage/paying.controller';
import { claimTopic } from './mileage/read-claims';
import { claimTodos } from './mileage/todos';
import { LeadNote, StoredLead } from './referrals/entities';
import { leadTodos } from './referrals/leads';
import { LeadsController } from './referrals/leads.controller';
import { referralController, ReferringController } from './referrals/referring.controller';
import { statementTable } from './statements/lines';
import { LinesController } from './statements/lines.controller';
import { statementTopic } from './statements/statements';
import { StatementsController } from './statements/statements.controller';

const kinds = [incidents, assessments, dailyLogs];

const formTopic = ({ form: { kind } }: FormRules): DeskTopic => ({
  topic: formKinds[kind],
  permission: 'children:read',
  async find(db, visit, { rowId }) {
    const form = rowId ? await getCompleted(db, kind, visit, rowId) : undefined;
    return { childId: form?.childId, heading: form && referenceOf(form) };
  },
});

const desk: Desk = {
  service: 'forms',
  topics: [...kinds.map(formTopic), claimTopic, statementTopic],
};

export const formsService: Service = {
  name: desk.service,
  tables: [statementTable],
  handlers: { 'incident.nearly-due': escalate },
  schema: {
    entities: [
      StoredDraft,
      CompletedForm,
      Note,
      ...mileageEntities,
      statementTable.entity,
      StoredLead,
      LeadNote,
      ...kinds.map(({ entity }) => entity),
    ],
    migrations: [
      FormsTables,
      FormLists,
      PaymentTables,
      ListIndexes,
      TripNames,
      VoidLines,
      PhotosAndReviews,
    ],
  },
  controllers: [
    ...kinds.map(formsController),
    ...formTopics.filter(({ photos }) => photos).map(({ name }) => picturesController(name)),
    FillingController,
    LogBookController,
    ClaimsController,
    PayingController,
    StatementsController,
    LinesController,
    ...transferControllers(statementTable, 'mileage:pay'),
    ...referralKinds.map(referralController),
    ReferringController,
    LeadsController,
    uploadsController(desk.service),
    requestsController(desk),
    todosController(desk.service, [
      reviewTodos,
      requestTodos(desk),
      assessmentTodos,
      draftTodos,
      ...claimTodos,
      leadTodos,
    ]),
  ],
};

export { seedDemoForms } from './demo/seed';
