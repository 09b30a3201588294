import { READ_CHILDREN } from '@hearth/contracts';
import type { FormKindName } from '@hearth/forms-contract';
import { aboutChild, CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { notFound, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, type Type } from '@nestjs/common';
import { withNotes } from './completed-document';
import { getCompleted, notesOf } from './read-forms';

/** A photo is reached through its form, by whoever may read that. */
export function picturesController(kind: FormKindName): Type {
  @Controller(`providers/:providerId/${kind}/:id/pictures`)
  class PicturesController {
    constructor(private readonly platform: Platform) {}

    @Get(':fileId')
    @Operation({
      id: `${kind}.picture`,
      summary: 'A photo of a form or of its addenda',
      access: READ_CHILDREN,
      response: 'file',
    })
    async picture(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Param('fileId') fileId: string,
    ) {
      const db = this.platform.db.manager;
      const form = await getCompleted(db, kind, visit, id);
      const { blocks } = withNotes(form, await notesOf(db, [form]), visit.home.timeZone);
      if (!blocks.some((block) => block.kind === 'picture' && block.fileId === fileId))
        throw notFound();
      return sendFile(this.platform, aboutChild(visit, form.childId), fileId);
    }
  }
  return PicturesController;
}
