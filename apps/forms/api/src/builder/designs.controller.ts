import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  BUILD_FORMS,
  designChangeSchema,
  designQuery,
  designSchema,
  designSummarySchema,
  designVersionSchema,
  designVersionSummarySchema,
  newDesignSchema,
  publishingSchema,
  type Definition,
  type DesignQuery,
} from '@hearth/forms-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { listDesigns, listVersions, readDesign, readVersion } from './read-designs';
import { createDesign, deleteDesign, publishDesign, saveDraft, setRetired } from './write-designs';

const access = BUILD_FORMS;
const response = designSchema;

@Controller('designs')
export class DesignsController {
  constructor(private readonly platform: Platform) {}

  /** Makes a change, and answers with the design as that left it. */
  private change(id: string, write: (tx: Db) => Promise<unknown>) {
    return this.platform.db.transaction(async (tx) => {
      await write(tx);
      return readDesign(tx, id);
    });
  }

  @Get()
  @Operation({
    id: 'designs.list',
    summary: "The agency's own forms by title, the retired ones last",
    access,
    response: pageOf(designSummarySchema),
  })
  list(@Query({ schema: designQuery }) query: DesignQuery) {
    return listDesigns(this.platform.db.manager, query);
  }

  @Post()
  @Operation({ id: 'designs.create', summary: 'Begin a form', access, response, status: 201 })
  create(
    @CurrentVisit() visit: Visit,
    @Body({ schema: newDesignSchema }) { id, draft }: { id: string; draft: Definition },
  ) {
    return this.change(id, (tx) => createDesign(tx, visit, id, draft));
  }

  @Get(':id')
  @Operation({ id: 'designs.get', summary: 'Its draft and its latest version', access, response })
  get(@Param('id') id: string) {
    return readDesign(this.platform.db.manager, id);
  }

  @Put(':id')
  @Operation({
    id: 'designs.save',
    summary: 'Save its draft, which may be unfinished',
    access,
    response: designSchema.pick({ version: true }),
  })
  save(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: designChangeSchema }) body: { version: number; draft: Definition },
  ) {
    return this.platform.db.transaction((tx) => saveDraft(tx, visit, id, body));
  }

  @Delete(':id')
  @Operation({ id: 'designs.delete', summary: 'Delete a form that was never published', access })
  remove(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => deleteDesign(tx, visit, id));
  }

  @Post(':id/publish')
  @Operation({
    id: 'designs.publish',
    summary: 'Publish its draft. A refusal names each fault by the key of its question.',
    access,
    response,
  })
  publish(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: publishingSchema }) { version }: { version: number },
  ) {
    return this.change(id, (tx) => publishDesign(tx, visit, id, version));
  }

  @Post(':id/retire')
  @Operation({ id: 'designs.retire', summary: 'Stop offering it', access, response })
  retire(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.change(id, (tx) => setRetired(tx, visit, id, true));
  }

  @Post(':id/restore')
  @Operation({ id: 'designs.restore', summary: 'Offer a retired form again', access, response })
  restore(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.change(id, (tx) => setRetired(tx, visit, id, false));
  }

  @Get(':id/versions')
  @Operation({
    id: 'designs.versions',
    summary: 'Its published versions, the latest first',
    access,
    response: pageOf(designVersionSummarySchema),
  })
  versions(@Param('id') id: string, @Query({ schema: pageQuery }) query: PageQuery) {
    return listVersions(this.platform.db.manager, id, query);
  }

  @Get(':id/versions/:versionId')
  @Operation({
    id: 'designs.version',
    summary: 'A published version',
    access,
    response: designVersionSchema,
  })
  version(@Param('id') id: string, @Param('versionId') versionId: string) {
    return readVersion(this.platform.db.manager, id, versionId);
  }
}
