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
  isNull,
  isSet,
  minOf,
  not,
  pick,
  rowsOf,
  scalar,
  select,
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

const ofNoHome = (id: string) => ({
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

const stalledMail = todoSource({
  ...common,
  rows() {
    const [mail, state] = [rowsOf(OutboxEntry), rowsOf(QueueState)];
    const paused = exists(
      select()
        .from(state)
        .where(and(is(state.name, 'mail'), compare(state.pauses, '>', 0))),
    );
    const at = minOf(mail.createdAt).$notNull();
    return select({ ...ofNoHome('mail'), at, count: countRows() })
      .from(mail)
      .where(and(isOwed(mail), is(mail.queue, 'mail'), isNull(mail.stopped), paused))
      .having(compare(at, '<', ago('10 minutes')));
  },
  describe: ({ count }) => ({
    ...waiting,
    title: { text: 'Find out why no mail is going out' },
    detail: { text: 'Waiting: {{total}}', values: { total: count } },
  }),
});

export const systemTodos: TodoSource[] = [backup, givenUp, stalledMail, tokenTodos];
