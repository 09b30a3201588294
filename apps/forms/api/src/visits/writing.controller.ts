import { referenceSchema, type Values } from '@hearth/contracts';
import {
  addendumSchema,
  draftSavedSchema,
  draftSchema,
  formRecordSchema,
  RECORD_VISITS,
  submissionSchema,
  visitRecords,
  type Addendum,
  type Draft,
  type FormDefinition,
  type Submission,
  type VisitKind,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { alreadyCompleted, discardDraft } from '../filing/drafts';
import { readVisitForm } from './read-visits';
import { addToVisit } from './steps';
import { saveVisitDraft, submitVisit, takeVisit } from './submit';

const access = RECORD_VISITS;

/** The operations through which the form engine's screen writes a visit, or a note. */
export function writingController(form: FormDefinition): Type {
  const kind = form.kind as VisitKind;

  @ApiTags(visitRecords.title)
  @Controller(`providers/:providerId/${kind}`)
  class WritingController {
    constructor(private readonly platform: Platform) {}

    @Post()
    @Operation({
      id: `${kind}.submit`,
      summary: 'Send it. A visit goes to the supervisor, and one that was returned keeps its id.',
      access,
      response: referenceSchema,
      status: 201,
    })
    async submit(
      @CurrentVisit() visit: HomeVisit,
      @Body({ schema: submissionSchema(form) })
      { id, draft, ...values }: Omit<Submission, 'values'>,
    ) {
      const reference = await this.platform.db.transaction((tx) =>
        submitVisit(tx, form, visit, { id, draft, values: values as Values }),
      );
      return { reference };
    }

    @Get(':id')
    @Operation({
      id: `${kind}.form`,
      summary: 'Its draft as typed, and the answers that were last sent',
      access,
      response: formRecordSchema,
    })
    get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return readVisitForm(this.platform.db.manager, kind, visit, id);
    }

    @Put(':id/draft')
    @Operation({
      id: `${kind}.saveDraft`,
      summary: 'Save a draft. 409 if another device has changed it, 410 once it is sent.',
      access,
      response: draftSavedSchema,
    })
    save(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: draftSchema }) body: Draft,
    ) {
      return this.platform.db.transaction((tx) => saveVisitDraft(tx, form, visit, id, body));
    }

    @Delete(':id/draft')
    @Operation({ id: `${kind}.discardDraft`, summary: 'Throw a draft away', access })
    discard(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return this.platform.db.transaction(async (tx) => {
        const { stored, draft } = await takeVisit(tx, form, visit, id);
        if (stored && !draft) throw alreadyCompleted();
        await discardDraft(tx, kind, visit, id);
      });
    }

    @Post(':id/addenda')
    @Operation({ id: `${kind}.addendum`, summary: 'Add a dated text to one that is sent', access })
    addendum(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: addendumSchema(kind) }) body: Addendum,
    ) {
      return this.platform.db.transaction((tx) => addToVisit(tx, visit, id, body));
    }
  }
  return WritingController;
}
