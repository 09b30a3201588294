import { inEnglish, READ_CHILDREN } from '@hearth/contracts';
import {
  assessmentForm,
  formContextSchema,
  formKinds,
  incidentForm,
  partsIn,
  type FormDefinition,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { loadLookups, servedStates } from '@hearth/server/agency';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get } from '@nestjs/common';
import { readContext } from './context';
import { formBlocks } from './document';

const access = READ_CHILDREN;

@Controller()
export class FillingController {
  constructor(private readonly platform: Platform) {}

  @Get('providers/:providerId/context')
  @Operation({
    id: 'forms.context',
    summary: "What a home's forms are prefilled from",
    access,
    response: formContextSchema,
  })
  context(@CurrentVisit() visit: HomeVisit) {
    return readContext(this.platform.db.manager, visit);
  }

  @Get('blank/incidents')
  @Operation({
    id: 'incidents.blank',
    summary: 'An incident report to fill in by hand',
    access: 'signed-in',
    response: 'file',
  })
  incident(@CurrentVisit() visit: Visit, @CallerGone() gone: AbortSignal) {
    return this.blank(visit, incidentForm, gone);
  }

  @Get('blank/assessments')
  @Operation({
    id: 'assessments.blank',
    summary: 'An assessment to fill in by hand',
    access: 'signed-in',
    response: 'file',
  })
  assessment(@CurrentVisit() visit: Visit, @CallerGone() gone: AbortSignal) {
    return this.blank(visit, assessmentForm, gone);
  }

  private async blank(visit: Visit, form: FormDefinition, gone: AbortSignal) {
    const title = formKinds[form.kind].heading;
    const facts = ['Home', 'Signature', 'Date completed', "Child's date of birth"].map((label) => ({
      label,
      value: null,
    }));
    const db = this.platform.db.manager;
    const [lookups, [state = '']] = [await loadLookups(db), await servedStates(db)];
    const blocks = formBlocks(
      { ...form, parts: partsIn(state, form) },
      null,
      { lookups, t: inEnglish },
      [{ kind: 'facts', facts }],
    );
    const document = { title, blank: true, blocks };
    return sendPdf(this.platform, visit, { name: title, about: ['blank'], document }, gone);
  }
}
