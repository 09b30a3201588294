import {
  pageOf,
  READ_CHILDREN,
  referenceSchema,
  SEND_REQUESTS,
  type Values,
} from '@hearth/contracts';
import {
  addendumSchema,
  draftSavedSchema,
  formKinds,
  formPdfQuery,
  formQuery,
  formRecordSchema,
  formSummarySchema,
  REVIEW_FORMS,
  type Addendum,
  type Draft,
  type FormQuery,
  type Review,
  type Submission,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { CallerGone, Operation } from '@hearth/server/http';
import { pdfFileName, sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { withNotes } from './completed-document';
import { pdfName } from './document';
import { discardDraft, saveDraft } from './drafts';
import { listForms } from './list-forms';
import { addAddendum, addReview } from './notes';
import { notesShown, readForm } from './read-forms';
import { replacementOf } from './revisions';
import { referenceOf, type Filing } from './rules';
import { aboutForm, getCompleted } from './sight';
import { submitForm } from './submit';

const read = { access: READ_CHILDREN, ofSection: true } as const;
const write = { access: SEND_REQUESTS, ofSection: true } as const;

export function formsController(filing: Filing): Type {
  const { kind, bodies } = filing;

  @ApiTags(formKinds[kind].title)
  @Controller(`providers/:providerId/${kind}`)
  class FormsController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      ...read,
      id: `${kind}.list`,
      summary: "A home's drafts, then its completed forms",
      response: pageOf(formSummarySchema),
    })
    list(@CurrentVisit() visit: HomeVisit, @Query({ schema: formQuery }) query: FormQuery) {
      return listForms(this.platform.db.manager, kind, visit, query);
    }

    @Post()
    @Operation({
      ...write,
      id: `${kind}.submit`,
      summary: 'Complete a form, which freezes it and mails the worker',
      response: referenceSchema,
      status: 201,
    })
    async submit(
      @CurrentVisit() visit: HomeVisit,
      @Body({ schema: bodies.submission })
      { id, draft, definitionId, finishedOn, subjectId, ...values }: Omit<Submission, 'values'>,
    ) {
      const completed = await this.platform.db.transaction(async (tx) =>
        submitForm(tx, await filing.rulesOf(tx, { definitionId }), visit, {
          id,
          draft,
          finishedOn,
          subjectId,
          values: values as Values,
        }),
      );
      return { reference: referenceOf(completed) };
    }

    @Get(':id')
    @Operation({
      ...read,
      id: `${kind}.get`,
      summary: 'A draft as typed, or a completed form as a document',
      response: formRecordSchema,
    })
    get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return readForm(this.platform.db.manager, filing, visit, id);
    }

    @Put(':id/draft')
    @Operation({
      ...write,
      id: `${kind}.saveDraft`,
      summary: 'Save a draft. 409 if another device has changed it, 410 once it is completed.',
      response: draftSavedSchema,
    })
    save(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: bodies.draft }) body: Draft,
    ) {
      return this.platform.db.transaction(async (tx) =>
        saveDraft(tx, (await filing.rulesOf(tx, body)).form, visit, id, body),
      );
    }

    @Delete(':id/draft')
    @Operation({ ...write, id: `${kind}.discardDraft`, summary: 'Throw a draft away' })
    discard(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return this.platform.db.transaction((tx) => discardDraft(tx, kind, visit, id));
    }

    @Post(':id/addenda')
    @Operation({
      ...write,
      id: `${kind}.addendum`,
      summary:
        'Add a dated note to a completed form. One that was reviewed waits for a review again.',
    })
    addendum(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: addendumSchema(kind) }) body: Addendum,
    ) {
      return this.platform.db.transaction((tx) => addAddendum(tx, filing, visit, id, body));
    }

    @Post(':id/review')
    @Operation({
      ...write,
      access: REVIEW_FORMS,
      id: `${kind}.review`,
      summary: 'Close a form that waits for review, with a note that the family can read',
    })
    review(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: bodies.review }) body: Review,
    ) {
      return this.platform.db.transaction((tx) => addReview(tx, filing, visit, id, body));
    }

    @Get(':id/pdf')
    @Operation({
      ...read,
      id: `${kind}.pdf`,
      summary: 'A completed form, with what was added to it',
      response: 'file',
    })
    async pdf(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Query({ schema: formPdfQuery }) { original }: { original: boolean },
      @CallerGone() gone: AbortSignal,
    ) {
      const db = this.platform.db.manager;
      const completed = await getCompleted(db, kind, visit, id);
      const notes = original
        ? []
        : await notesShown(db, await filing.rulesOf(db, completed), visit, completed);
      const about = aboutForm(visit, completed);
      const named = pdfName(completed.document);
      if (notes.length === 0)
        return sendFile(this.platform, about, completed.pdfId, { name: pdfFileName(named) });
      const later = await replacementOf(db, notes);
      const document = withNotes(
        completed,
        notes,
        visit.home.timeZone,
        later ? referenceOf(later) : undefined,
      );
      return sendPdf(
        this.platform,
        about,
        { name: named.name, about: [...named.about, 'with additions'], document },
        gone,
      );
    }
  }
  return FormsController;
}
