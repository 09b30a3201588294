import { queueQuery, todoListSchema, type QueueQuery } from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { CurrentVisit, type HomeVisit, type Visit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import { listTodos, type TodoSource } from './todos';

/** A service's share of the two lists that the gateway merges. */
export function todosController(sources: TodoSource[]): Type {
  @Controller()
  class TodosController {
    constructor(private readonly platform: Platform) {}

    @Get('providers/:providerId/todos')
    @Operation({
      id: 'todos.ofService',
      summary: 'What this service has waiting on a home',
      access: 'records:read',
      response: todoListSchema,
    })
    todos(@CurrentVisit() { home }: HomeVisit) {
      const scope = { audience: 'family', providerId: home.id } as const;
      return listTodos(this.platform.db.manager, sources, scope, { page: 1, pageSize: 50 });
    }

    @Get('work-queue')
    @Operation({
      id: 'workQueue.ofService',
      summary: 'What this service has waiting on staff',
      access: 'homes:browse',
      response: todoListSchema,
    })
    queue(@CurrentVisit() { caller }: Visit, @Query({ schema: queueQuery }) query: QueueQuery) {
      const workerEmail = query.scope === 'mine' ? (caller.email ?? '') : undefined;
      return listTodos(
        this.platform.db.manager,
        sources,
        { audience: 'staff', workerEmail },
        query,
      );
    }
  }
  return TodosController;
}
