import {
  EDIT_TEMPLATES,
  newTemplateSchema,
  previewedSchema,
  previewSchema,
  templateChangeSchema,
  templateQuery,
  templateSchema,
  templateSummarySchema,
  versionSchema,
} from '@hearth/agreements-contract';
import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import type { output } from 'zod';
import { checkTexts, findTemplate, listTemplates, listVersions, saveTemplate } from './templates';

const access = EDIT_TEMPLATES;

@Controller()
export class TemplatesController {
  constructor(private readonly platform: Platform) {}

  @Get('templates')
  @Operation({
    id: 'templates.list',
    summary: 'The latest version of each agreement template',
    access,
    response: pageOf(templateSummarySchema),
  })
  list(@Query({ schema: pageQuery }) query: PageQuery) {
    return listTemplates(this.platform.db.manager, query);
  }

  @Post('templates')
  @Operation({
    id: 'templates.create',
    summary: 'Add a template',
    access,
    response: templateSchema,
    status: 201,
  })
  create(
    @CurrentVisit() visit: Visit,
    @Body({ schema: newTemplateSchema }) body: output<typeof newTemplateSchema>,
  ) {
    return this.platform.db.transaction((tx) =>
      saveTemplate(tx, visit, { id: body.id, from: 0 }, body),
    );
  }

  @Get('templates/:id')
  @Operation({
    id: 'templates.get',
    summary: 'One version of a template, with its text',
    access,
    response: templateSchema,
  })
  async get(
    @Param('id') id: string,
    @Query({ schema: templateQuery }) { version }: output<typeof templateQuery>,
  ) {
    return found(await findTemplate(this.platform.db.manager, id, version));
  }

  @Put('templates/:id')
  @Operation({
    id: 'templates.change',
    summary: 'Save a new version. Agreements that are already issued keep their text.',
    access,
    response: templateSchema,
  })
  change(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: templateChangeSchema }) body: output<typeof templateChangeSchema>,
  ) {
    return this.platform.db.transaction((tx) =>
      saveTemplate(tx, visit, { id: id.toLowerCase(), from: body.version }, body),
    );
  }

  @Get('templates/:id/versions')
  @Operation({
    id: 'templates.versions',
    summary: 'Its versions, the latest first',
    access,
    response: pageOf(versionSchema),
  })
  versions(@Param('id') id: string, @Query({ schema: pageQuery }) query: PageQuery) {
    return listVersions(this.platform.db.manager, id, query);
  }

  @Post('template-preview')
  @Operation({
    id: 'templates.preview',
    summary: 'A text as a family would get it, with made-up people. Nothing is saved.',
    access,
    response: previewedSchema,
  })
  async preview(
    @CurrentVisit() visit: Visit,
    @Body({ schema: previewSchema }) texts: output<typeof previewSchema>,
  ) {
    return (await checkTexts(this.platform.db.manager, visit, texts)).previewed;
  }
}
