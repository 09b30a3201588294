import {
  assessmentForm,
  formContextSchema,
  formKinds,
  incidentForm,
  type FormDefinition,
} from '@hearth/contracts';
import {
  aboutChild,
  CurrentVisit,
  loadLookups,
  notFound,
  Operation,
  Platform,
  sendFile,
  sendPdf,
  type HomeVisit,
  type Visit,
} from '@hearth/server';
import { Controller, Get, Param } from '@nestjs/common';
import { readContext } from './context';
import { formBlocks } from './document';
import { getCompleted } from './read-forms';

const access = 'children:read';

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
  context(@CurrentVisit() { home }: HomeVisit) {
    return readContext(this.platform.db.manager, home.id);
  }

  @Get('providers/:providerId/assessments/:id/pictures/:fileId')
  @Operation({
    id: 'assessments.picture',
    summary: 'The photo of a mark',
    access,
    response: 'file',
  })
  async picture(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Param('fileId') fileId: string,
  ) {
    const { document, childId } = await getCompleted(
      this.platform.db.manager,
      'assessments',
      visit,
      id,
    );
    if (!document.blocks.some((block) => block.kind === 'picture' && block.fileId === fileId))
      throw notFound();
    return sendFile(this.platform, aboutChild(visit, childId), fileId);
  }

  @Get('blank/incidents')
  @Operation({
    id: 'incidents.blank',
    summary: 'An incident report to fill in by hand',
    access: 'signed-in',
    response: 'file',
  })
  incident(@CurrentVisit() visit: Visit) {
    return this.blank(visit, incidentForm);
  }

  @Get('blank/assessments')
  @Operation({
    id: 'assessments.blank',
    summary: 'An assessment to fill in by hand',
    access: 'signed-in',
    response: 'file',
  })
  assessment(@CurrentVisit() visit: Visit) {
    return this.blank(visit, assessmentForm);
  }

  private async blank(visit: Visit, form: FormDefinition) {
    const title = formKinds[form.kind].heading;
    const facts = ['Home', 'Signature', 'Date completed', "Child's date of birth"].map((label) => ({
      label,
      value: null,
    }));
    const blocks = formBlocks(form, null, await loadLookups(this.platform.db.manager), {
      kind: 'facts',
      facts,
    });
    return sendPdf(this.platform, visit, title, { title, blank: true, blocks });
  }
}
