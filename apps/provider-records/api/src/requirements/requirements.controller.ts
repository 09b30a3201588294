import { MANAGE_AGENCY as access } from '@hearth/contracts';
import {
  newTemplateSchema,
  templateChangeSchema,
  templateChoicesSchema,
  templatePreviewSchema,
  templateSchema,
  templatesSchema,
  type NewTemplate,
  type TemplateChange,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { previewChange } from './preview';
import { getTemplate, listTemplates, templateChoices } from './read-templates';
import { changeTemplate, createTemplate, removeTemplate } from './write-templates';

@Controller('requirement-templates')
export class RequirementsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'requirementTemplates.list',
    summary: 'The licensing templates of the served states, and the samples of others',
    access,
    response: templatesSchema,
  })
  list() {
    return listTemplates(this.platform.db.manager);
  }

  @Get('choices')
  @Operation({
    id: 'requirementTemplates.choices',
    summary: 'The forms and courses that an item can name',
    access,
    response: templateChoicesSchema,
  })
  choices() {
    return templateChoices(this.platform.db.manager);
  }

  @Post()
  @Operation({
    id: 'requirementTemplates.create',
    summary: 'Make a licensing template, which is off',
    access,
    response: templateSchema,
    status: 201,
  })
  create(@CurrentVisit() visit: Visit, @Body({ schema: newTemplateSchema }) body: NewTemplate) {
    return this.platform.db.transaction((tx) => createTemplate(tx, visit, body));
  }

  @Get(':id')
  @Operation({
    id: 'requirementTemplates.get',
    summary: 'A licensing template with its items',
    access,
    response: templateSchema,
  })
  get(@Param('id') id: string) {
    return getTemplate(this.platform.db.manager, id);
  }

  @Put(':id')
  @Operation({
    id: 'requirementTemplates.change',
    summary: 'Change a licensing template, or turn it on or off',
    access,
    response: templateSchema,
  })
  change(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: templateChangeSchema }) body: TemplateChange,
  ) {
    return this.platform.db.transaction((tx) => changeTemplate(tx, visit, id, body));
  }

  @Post(':id/preview')
  @Operation({
    id: 'requirementTemplates.preview',
    summary: 'What such a change would raise. Nothing is saved.',
    access,
    response: templatePreviewSchema,
  })
  preview(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: templateChangeSchema }) body: TemplateChange,
  ) {
    return previewChange(this.platform.db, visit, id, body);
  }

  @Delete(':id')
  @Operation({
    id: 'requirementTemplates.remove',
    summary: 'Remove a licensing template that is off',
    access,
  })
  remove(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => removeTemplate(tx, visit, id));
  }
}
