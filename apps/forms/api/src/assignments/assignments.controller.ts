import type { Permission } from '@hearth/contracts';
import {
  assignmentChangeSchema,
  assignmentQuery,
  assignmentsSchema,
  newAssignmentSchema,
  type AssignmentChange,
  type NewAssignment,
} from '@hearth/forms-contract';
import { CurrentVisit, type RowVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { assign, changeAssignment, listAssignments } from './assignments';

interface Scope {
  path: string;
  name: string;
  access: Permission;
  whom: string;
}

export function assignmentsController({ path, name, access, whom }: Scope): Type {
  @ApiTags('Assigned forms')
  @Controller(path)
  class AssignmentsController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${name}.list`,
      summary: `How a form is assigned to ${whom}, and how many are owed`,
      access,
      response: assignmentsSchema,
    })
    list(
      @CurrentVisit() visit: RowVisit,
      @Query({ schema: assignmentQuery }) { form }: { form: string },
    ) {
      return listAssignments(this.platform.db.manager, visit, form);
    }

    @Post()
    @Operation({ id: `${name}.create`, summary: `Assign a form to ${whom}`, access })
    create(
      @CurrentVisit() visit: RowVisit,
      @Body({ schema: newAssignmentSchema }) body: NewAssignment,
    ) {
      return this.platform.db.transaction((tx) => assign(tx, visit, body));
    }

    @Put(':id')
    @Operation({ id: `${name}.update`, summary: 'Change, end or resume an assignment', access })
    update(
      @CurrentVisit() visit: RowVisit,
      @Param('id') id: string,
      @Body({ schema: assignmentChangeSchema }) body: AssignmentChange,
    ) {
      return this.platform.db.transaction((tx) => changeAssignment(tx, visit, id, body));
    }
  }
  return AssignmentsController;
}
