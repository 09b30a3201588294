import { formTopics } from '@hearth/contracts';
import {
  requestsController,
  requestTodos,
  todosController,
  uploadsController,
  type Desk,
  type Service,
} from '@hearth/server';
import { assessments, assessmentTodos } from './assessments/assessments';
import { dailyLogs } from './daily-logs/daily-logs';
import { LogBookController } from './daily-logs/log-book.controller';
import { CompletedForm, Note, StoredDraft } from './filing/entities';
import { FillingController } from './filing/filling.controller';
import { formsController } from './filing/forms.controller';
import { getCompleted } from './filing/read-forms';
import { referenceOf } from './filing/rules';
import { draftTodos, reviewTodos } from './filing/todos';
import { escalate, incidents } from './incidents/incidents';
import { FormLists } from './migrations/form-lists';
import { FormsTables } from './migrations/forms-tables';

const kinds = [incidents, assessments, dailyLogs];

const desk: Desk = {
  service: 'forms',
  topics: formTopics.map((topic) => ({
    topic,
    async find(db, visit, { rowId }) {
      const form = rowId ? await getCompleted(db, topic.name, visit, rowId) : undefined;
      return { childId: form?.childId, heading: form && referenceOf(form) };
    },
  })),
};

export const formsService: Service = {
  name: desk.service,
  tables: [],
  handlers: { 'incident.nearly-due': escalate },
  schema: {
    entities: [StoredDraft, CompletedForm, Note, ...kinds.map(({ entity }) => entity)],
    migrations: [FormsTables, FormLists],
  },
  controllers: [
    ...kinds.map(formsController),
    FillingController,
    LogBookController,
    uploadsController(desk.service),
    requestsController(desk),
    todosController(desk.service, [reviewTodos, requestTodos(desk), assessmentTodos, draftTodos]),
  ],
};

export { seedDemoForms } from './demo/seed';
