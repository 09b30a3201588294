import {
  childQuery,
  children,
  countyQuery,
  foundChildSchema,
  SEARCH_WAITING,
  standingSchema,
  waitingChildSchema,
  waitingQuery,
  type ChildQuery,
  type CountyQuery,
  type WaitingQuery,
} from '@hearth/children-contract';
import {
  BROWSE_CHILDREN,
  EDIT_RECORDS,
  namesSchema,
  newRowSchema,
  pageOf,
  READ_CHILDREN,
  rowChangeSchema,
  rowSchema,
  type NewRow,
  type RowChange,
} from '@hearth/contracts';
import {
  aboutChild,
  CurrentVisit,
  reachesChild,
  type ChildVisit,
  type Visit,
} from '@hearth/server/access';
import { StateRule } from '@hearth/server/agency';
import { lockFor } from '@hearth/server/database';
import { idInUse, Operation, refuse } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { Platform } from '@hearth/server/platform';
import { changeRow, createRow } from '@hearth/server/sections';
import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { closeOvertaken } from '../offers/closing';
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
    summary:
      'Find children by name or client id. Outside their caseload, a worker gets the name and the worker.',
    access: BROWSE_CHILDREN,
    response: pageOf(foundChildSchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: childQuery }) query: ChildQuery) {
    return findChildren(this.platform.db.manager, visit, query);
  }

  @Post('children')
  @Operation({
    id: 'children.create',
    summary: 'Add a child',
    access: EDIT_RECORDS,
    response,
    status: 201,
  })
  create(@CurrentVisit() visit: Visit, @Body({ schema: newRowSchema(children) }) body: NewRow) {
    return this.platform.db.transaction(async (tx) => {
      const { id } = body;
      if (
        (await tx.existsBy(childTable.entity, { id })) &&
        !(await reachesChild(tx, visit.reach, id))
      )
        throw idInUse();
      return createRow(tx, childTable, aboutChild(visit, id), body);
    });
  }

  @Patch('children/:childId')
  @Operation({
    id: 'children.change',
    summary: "Change a child's details",
    access: EDIT_RECORDS,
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
      if (error) throw refuse(error.field, error);
      const child = await changeRow(tx, childTable, visit, id, body);
      if (body['endDate']) await closeOvertaken(tx, visit, id);
      return child;
    });
  }

  @Get('children/:childId/summary')
  @Operation({
    id: 'children.summary',
    summary: 'Where a child lives now',
    access: BROWSE_CHILDREN,
    response: standingSchema,
  })
  summary(@CurrentVisit() { child, reach }: ChildVisit) {
    return standingOf(this.platform.db.manager, reach, child.id);
  }

  @Get('waiting')
  @Operation({
    id: 'children.waiting',
    summary: 'Search waiting children. A family must be licensed, and sees no names.',
    access: SEARCH_WAITING,
    response: pageOf(waitingChildSchema),
  })
  waiting(@CurrentVisit() visit: Visit, @Query({ schema: waitingQuery }) query: WaitingQuery) {
    return findWaiting(this.platform.db.manager, visit, query);
  }

  @Get('counties')
  @Operation({
    id: 'counties.list',
    summary: 'The counties of the states that are served, or of one that ever was',
    access: READ_CHILDREN,
    response: namesSchema,
  })
  async counties(@Query({ schema: countyQuery }) { state }: CountyQuery) {
    const db = this.platform.db.manager;
    const rules = await db.findBy(StateRule, state ? { state } : { served: true });
    const places = await placesIn(rules.map((rule) => rule.state));
    return { items: places.countyNames() };
  }
}
