import { fileIdsOf, READ_CHILDREN } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { notFound, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, type Type } from '@nestjs/common';
import { notesOf } from './read-forms';
import type { Filing } from './rules';
import { aboutForm, getCompleted } from './sight';

/** A photo or a file is reached through its form, by whoever may read that. */
export function picturesController(filing: Filing): Type {
  const { kind } = filing;

  @Controller(`providers/:providerId/${kind}/:id/pictures`)
  class PicturesController {
    constructor(private readonly platform: Platform) {}

    @Get(':fileId')
    @Operation({
      id: `${kind}.picture`,
      summary: 'A photo or a file of a form or of its addenda',
      access: READ_CHILDREN,
      response: 'file',
    })
    async picture(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Param('fileId') fileId: string,
    ) {
      const db = this.platform.db.manager;
      const completed = await getCompleted(db, kind, visit, id);
      const { fields, second } = (await filing.rulesOf(db, completed)).form;
      const held = [
        ...fileIdsOf(fields, completed.answers),
        ...(await notesOf(db, [completed])).flatMap(({ photoIds, answers }) => [
          ...photoIds,
          ...fileIdsOf(second?.fields ?? {}, answers ?? {}),
        ]),
      ];
      if (!held.includes(fileId)) throw notFound();
      return sendFile(this.platform, aboutForm(visit, completed), fileId);
    }
  }
  return PicturesController;
}
