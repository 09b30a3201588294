import {
  BROWSE_CHILDREN,
  BROWSE_HOMES,
  deskReaders,
  queueQuery,
  READ_CHILDREN,
  todoListSchema,
  type DeskName,
  type QueueQuery,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { caseloadOf } from '../access/homes';
import { CurrentVisit, type HomeVisit, type Visit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import type { TodoSource } from './source';
import { listTodos } from './todos';

/** A service's share of the two lists that the gateway merges. */
export function todosController(service: DeskName, sources: TodoSource[]): Type {
  @Controller()
  class TodosController {
    constructor(private readonly platform: Platform) {}

    @Get('providers/:providerId/todos')
    @Operation({
      id: `${service}.todos`,
      summary: 'What this service has waiting on a home',
      access: deskReaders[service],
      response: todoListSchema,
    })
    todos(@CurrentVisit() { home, caller, reach }: HomeVisit) {
      const scope = { caller, reach, providerId: home.id };
      return listTodos(this.platform.db.manager, sources, scope, { page: 1, pageSize: 50 });
    }

    @Get('work-queue')
    @Operation({
      id: `${service}.workQueue`,
      summary: 'What this service has waiting on staff',
      access: deskReaders[service] === READ_CHILDREN ? BROWSE_CHILDREN : BROWSE_HOMES,
      response: todoListSchema,
    })
    async queue(@CurrentVisit() visit: Visit, @Query({ schema: queueQuery }) query: QueueQuery) {
      const db = this.platform.db.manager;
      const caseload = query.scope === 'mine' ? await caseloadOf(db, visit) : undefined;
      return listTodos(db, sources, { ...visit, caseload, onlyHome: query.home }, query);
    }
  }
  return TodosController;
}
