import {
  childQuery,
  children,
  childSummarySchema,
  namesSchema,
  newRowSchema,
  pageOf,
  rowChangeSchema,
  rowSchema,
  standingSchema,
  waitingChildSchema,
  waitingQuery,
  type ChildQuery,
  type NewRow,
  type RowChange,
  type WaitingQuery,
} from '@hearth/contracts';
import {
  aboutChild,
  changeRow,
  countyNames,
  createRow,
  CurrentVisit,
  lockFor,
  Operation,
  Platform,
  refuse,
  type ChildVisit,
  type Visit,
} from '@hearth/server';
import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { childTable } from '../tables';
import { checkAgainstStays } from './check-child';
import { findChildren, standingOf } from './find-children';
import { findWaiting } from './find-waiting';

const response = rowSchema(children);

@Controller()
export class ChildrenController {
  constructor(private readonly platform: Platform) {}

  @Get('children')
  @Operation({
    id: 'children.list',
    summary: 'Find children by name or client id',
    access: 'children:browse',
    response: pageOf(childSummarySchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: childQuery }) query: ChildQuery) {
    return findChildren(this.platform.db.manager, visit, query);
  }

  @Post('children')
  @Operation({
    id: 'children.create',
    summary: 'Add a child',
    access: 'records:edit',
    response,
    status: 201,
  })
  create(@CurrentVisit() visit: Visit, @Body({ schema: newRowSchema(children) }) body: NewRow) {
    return this.platform.db.transaction((tx) =>
      createRow(tx, childTable, aboutChild(visit, body.id), body),
    );
  }

  @Patch('children/:childId')
  @Operation({
    id: 'children.change',
    summary: "Change a child's details",
    access: 'records:edit',
    response,
  })
  change(
    @CurrentVisit() visit: ChildVisit,
    @Body({ schema: rowChangeSchema(children) }) body: RowChange,
  ) {
    const { id } = visit.child;
    return this.platform.db.transaction(async (tx) => {
      await lockFor(tx, id);
      const error = (await checkAgainstStays(tx, [id]))(id, body);
      if (error) throw refuse(error.field, error.message);
      return changeRow(tx, childTable, visit, id, body);
    });
  }

  @Get('children/:childId/summary')
  @Operation({
    id: 'children.summary',
    summary: 'Where a child lives now',
    access: 'children:browse',
    response: standingSchema,
  })
  summary(@CurrentVisit() { child }: ChildVisit) {
    return standingOf(this.platform.db.manager, child.id);
  }

  @Get('waiting')
  @Operation({
    id: 'children.waiting',
    summary: 'Search waiting children. A family must be licensed, and sees no names.',
    access: 'children:read',
    response: pageOf(waitingChildSchema),
  })
  waiting(@CurrentVisit() visit: Visit, @Query({ schema: waitingQuery }) query: WaitingQuery) {
    return findWaiting(this.platform.db.manager, visit, query);
  }

  @Get('counties')
  @Operation({
    id: 'counties.list',
    summary: 'The counties of the three states',
    access: 'children:read',
    response: namesSchema,
  })
  counties() {
    return { items: countyNames };
  }
}
