import {
  requestsController,
  requestTodos,
  sectionControllers,
  todosController,
  transferControllers,
  uploadsController,
  type Desk,
  type Service,
} from '@hearth/server';
import { AgreementsController } from './agreements/agreements.controller';
import { Step, StoredAgreement } from './agreements/entities';
import { HandlingController } from './agreements/handling.controller';
import { onPlacement, onPlacementEnd, onPlacementRestored } from './agreements/placement-events';
import { remind } from './agreements/reminders';
import { SigningController } from './agreements/signing.controller';
import { agreementTodos } from './agreements/todos';
import { agreementTopic, archiveScope, oldAgreementTable } from './archive/archive';
import { AgreementTables } from './migrations/agreement-tables';
import { PlacementDates } from './migrations/placement-dates';
import { SampleTemplate } from './migrations/sample-template';
import { keepSeal } from './record/completing';
import { VerifyController } from './record/verify.controller';
import { TemplateVersion } from './templates/template.entity';
import { TemplatesController } from './templates/templates.controller';

const desk: Desk = { service: 'agreements', topics: [agreementTopic] };

export const agreementsService: Service = {
  name: desk.service,
  tables: [oldAgreementTable],
  handlers: {
    'placement.started': onPlacement,
    'placement.ended': onPlacementEnd,
    'placement.restored': onPlacementRestored,
    'agreement.unsigned': remind,
    'pdf.sealed': keepSeal,
  },
  schema: {
    entities: [TemplateVersion, StoredAgreement, Step, oldAgreementTable.entity],
    migrations: [AgreementTables, SampleTemplate, PlacementDates],
  },
  controllers: [
    AgreementsController,
    SigningController,
    HandlingController,
    VerifyController,
    TemplatesController,
    ...sectionControllers(oldAgreementTable, archiveScope),
    ...transferControllers(oldAgreementTable),
    uploadsController(desk.service),
    requestsController(desk),
    todosController(desk.service, [...agreementTodos, requestTodos(desk)]),
  ],
};

export { seedDemoAgreements } from './demo/seed';
