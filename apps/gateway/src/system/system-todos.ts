import { accountPaths, READ_SYSTEM } from '@hearth/gateway-contract';
import { AgencySettings } from '@hearth/server/agency';
import { AuditEntry, lastBackup } from '@hearth/server/audit';
import {
  ago,
  and,
  coalesce,
  compare,
  countRows,
  exists,
  is,
  isAmong,
  isNull,
  isSet,
  minOf,
  not,
  pick,
  rowsOf,
  scalar,
  select,
  type Operand,
} from '@hearth/server/database';
import { isOwed, OutboxEntry, QueueState } from '@hearth/server/outbox';
import { todoSource, type TodoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { tokenTodos } from '../api-tokens/token-todos';

const common = {
  kind: 'system',
  about: 'home',
  only: 'staff',
  permission: READ_SYSTEM,
  ofAllHomes: true,
} as const;
const waiting = { clock: 'waiting', link: accountPaths.systemStatus } as const;

const ofNoHome = (id: Operand<string>) => ({
  id: sql<string>`${id}::text`,
  providerId: sql<null>`NULL::uuid`,
});

/** A portal that has never had one counts from its first day. A demo has nothing to lose. */
const backup = todoSource({
  ...common,
  rows() {
    const [entry, agency] = [rowsOf(AuditEntry), rowsOf(AgencySettings)];
    const at = coalesce(
      lastBackup(),
      scalar(select(pick(entry, 'at')).from(entry).orderBy(entry.id).limit(1)),
    ).$notNull();
    return select({ ...ofNoHome('backup'), at })
      .from(agency)
      .where(and(compare(at, '<', ago('2 days')), not(agency.demo)));
  },
  describe: () => ({
    ...waiting,
    title: { text: 'Have the portal backed up' },
    detail: { text: 'There has been no backup for over two days' },
  }),
});

const givenUp = todoSource({
  ...common,
  rows() {
    const job = rowsOf(OutboxEntry);
    return select({
      ...ofNoHome('given-up'),
      at: minOf(job.failingSince).$notNull(),
      count: countRows(),
    })
      .from(job)
      .where(and(isSet(job.stopped), isNull(job.doneAt)))
      .having(compare(countRows(), '>', 0));
  },
  describe: ({ count }) => ({
    ...waiting,
    title: { text: 'Retry or dismiss failed mail and jobs' },
    detail: { text: 'Given up: {{total}}', values: { total: count } },
  }),
});

const stalled = todoSource({
  ...common,
  rows() {
    const [job, state] = [rowsOf(OutboxEntry), rowsOf(QueueState)];
    const paused = exists(
      select()
        .from(state)
        .where(and(is(state.name, job.queue), compare(state.pauses, '>', 0))),
    );
    const at = minOf(job.createdAt).$notNull();
    return select({ ...ofNoHome(job.queue), at, count: countRows() })
      .from(job)
      .where(and(isOwed(job), isAmong(job.queue, ['mail', 'text']), isNull(job.stopped), paused))
      .groupBy(job.queue)
      .having(compare(at, '<', ago('10 minutes')));
  },
  describe: ({ id, count }) => ({
    ...waiting,
    title: {
      text:
        id === 'mail'
          ? 'Find out why no mail is going out'
          : 'Find out why no text messages are going out',
    },
    detail: { text: 'Waiting: {{total}}', values: { total: count } },
  }),
});

export const systemTodos: TodoSource[] = [backup, givenUp, stalled, tokenTodos];
