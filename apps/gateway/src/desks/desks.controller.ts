import {
  mergedRequestsSchema,
  mergedTodosSchema,
  mostUrgentFirst,
  pageQuery,
  queueQuery,
  READ_QUEUE,
  READ_RECORDS,
  sumCounts,
  type Page,
  type PageQuery,
  type QueueQuery,
  type RequestSummary,
  type TodoList,
} from '@hearth/contracts';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { listTodos } from '@hearth/server/todos';
import { Controller, Get, Query } from '@nestjs/common';
import { lockTodos } from '../reach/lock-todos';
import { sealTodos } from '../reach/seal-todos';
import { Services } from '../services/links';
import { systemTodos } from '../system/system-todos';
import { askDesks, mergePages } from './merge';

const mergeTodos = (answers: TodoList[]) => ({
  items: mostUrgentFirst(answers.flatMap(({ items }) => items)),
  counts: sumCounts(answers.map(({ counts }) => counts)),
  more: [...new Set(answers.flatMap(({ more }) => more))],
});

const rank = ({ unread, status }: RequestSummary) => (unread ? 0 : 2) + (status === 'open' ? 0 : 1);

const byRank = (a: RequestSummary, b: RequestSummary) =>
  rank(a) - rank(b) || b.reference.localeCompare(a.reference, 'en', { numeric: true });

/** The lists that every service has a share of. */
@Controller()
export class DesksController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get('providers/:providerId/todos')
  @Operation({
    id: 'todos.list',
    summary: "A family's to-do list, most urgent first",
    access: READ_RECORDS,
    response: mergedTodosSchema,
  })
  async todos(@CurrentVisit() visit: HomeVisit) {
    const { answers, unavailable } = await askDesks<TodoList>(this.services.links, visit, {
      path: `providers/${visit.home.id}/todos`,
    });
    return { ...mergeTodos(answers), unavailable };
  }

  @Get('work-queue')
  @Operation({
    id: 'workQueue.list',
    summary: 'What is waiting on staff, most urgent first',
    access: READ_QUEUE,
    response: mergedTodosSchema,
  })
  async queue(
    @CurrentVisit() visit: Visit,
    @Query({ schema: queueQuery }) { scope, home, kind, counts, page, pageSize }: QueueQuery,
  ) {
    const top = (kind ? page : 1) * pageSize;
    const { answers, unavailable } = await askDesks<TodoList>(this.services.links, visit, {
      path: 'work-queue',
      query: { scope, ...(home && { home }), ...(kind && { kind }), ...(counts && { counts }) },
      top,
    });
    const own = await listTodos(
      this.platform.db.manager,
      [...systemTodos, sealTodos, lockTodos],
      { ...visit, onlyHome: home },
      { kind, counts, page: 1, pageSize: top },
    );
    const { items, ...counted } = mergeTodos([...answers, own]);
    return { items: items.slice(top - pageSize, top), ...counted, unavailable };
  }

  @Get('providers/:providerId/requests')
  @Operation({
    id: 'requests.list',
    summary: "All of a home's requests: unread, then open, then the newest",
    access: READ_RECORDS,
    response: mergedRequestsSchema,
  })
  async requests(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    const top = query.page * query.pageSize;
    const { answers, unavailable } = await askDesks<Page<RequestSummary>>(
      this.services.links,
      visit,
      { path: `providers/${visit.home.id}/requests`, top },
    );
    return { ...mergePages(answers, query, byRank), unavailable };
  }
}
