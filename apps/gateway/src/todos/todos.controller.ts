import {
  can,
  mergedTodosSchema,
  mostUrgentFirst,
  queueQuery,
  todoKinds,
  type MergedTodos,
  type QueueQuery,
  type TodoList,
} from '@hearth/contracts';
import { CurrentVisit, Operation, type HomeVisit, type Visit } from '@hearth/server';
import { Controller, Get, Query } from '@nestjs/common';
import { Services } from '../services/links';

@Controller()
export class TodosController {
  constructor(private readonly services: Services) {}

  @Get('providers/:providerId/todos')
  @Operation({
    id: 'todos.list',
    summary: "A family's to-do list, most urgent first",
    access: 'records:read',
    response: mergedTodosSchema,
  })
  todos(@CurrentVisit() visit: HomeVisit) {
    return this.merge(visit, `providers/${visit.home.id}/todos`);
  }

  @Get('work-queue')
  @Operation({
    id: 'workQueue.list',
    summary: 'What is waiting on staff, most urgent first',
    access: 'queue:read',
    response: mergedTodosSchema,
  })
  async queue(@CurrentVisit() visit: Visit, @Query({ schema: queueQuery }) query: QueueQuery) {
    const search = new URLSearchParams(
      Object.entries(query).map(([k, v]): [string, string] => [k, String(v)]),
    );
    const merged = await this.merge(visit, `work-queue?${search}`);
    return { ...merged, items: merged.items.slice(0, query.pageSize) };
  }

  /** Asks each service that has a kind of to-do which the caller may see. */
  private async merge(visit: Visit, path: string): Promise<MergedTodos> {
    const kinds = Object.values(todoKinds).filter(({ permission }) =>
      can(visit.caller, permission),
    );
    const links = this.services.links.filter(({ name }) =>
      kinds.some((kind) => kind.service === name),
    );
    const answers = await Promise.all(
      links.map((link) => link.ask<TodoList>(`/api/${link.name}/${path}`, visit)),
    );
    return {
      items: mostUrgentFirst(answers.flatMap((answer) => answer?.items ?? [])),
      counts: Object.fromEntries(answers.flatMap((answer) => Object.entries(answer?.counts ?? {}))),
      unavailable: links.filter((_, index) => !answers[index]).map(({ name }) => name),
    };
  }
}
