import { accountPaths, READ_SYSTEM } from '@hearth/gateway-contract';
import { LAST_BACKUP } from '@hearth/server/audit';
import { OWED } from '@hearth/server/outbox';
import type { TodoSource } from '@hearth/server/todos';

const common = {
  kind: 'system',
  only: 'staff',
  permission: READ_SYSTEM,
  ofAllHomes: true,
} as const;
const waiting = { clock: 'waiting', link: accountPaths.systemStatus } as const;

/** A portal that has never had one counts from its first day. A demo has nothing to lose. */
const backup: TodoSource = {
  ...common,
  sql: () => `
    SELECT 'backup' AS id, NULL::uuid AS provider_id, at
    FROM coalesce((${LAST_BACKUP}), (SELECT at FROM shared.audit ORDER BY id LIMIT 1)) at
    WHERE at < now() - interval '2 days' AND NOT (SELECT demo FROM shared.agency_settings)`,
  describe: () => ({
    ...waiting,
    title: { text: 'Have the portal backed up' },
    detail: { text: 'There has been no backup for over two days' },
  }),
};

const givenUp: TodoSource<{ count: number }> = {
  ...common,
  sql: () => `
    SELECT 'given-up' AS id, NULL::uuid AS provider_id, min(failing_since) AS at, count(*)
    FROM shared.outbox WHERE stopped IS NOT NULL AND done_at IS NULL HAVING count(*) > 0`,
  describe: ({ count }) => ({
    ...waiting,
    title: { text: 'Retry or dismiss failed mail and jobs' },
    detail: { text: 'Given up: {{total}}', values: { total: count } },
  }),
};

const stalledMail: TodoSource<{ count: number }> = {
  ...common,
  sql: () => `
    SELECT 'mail' AS id, NULL::uuid AS provider_id, min(created_at) AS at, count(*)
    FROM ${OWED} AND queue = 'mail' AND stopped IS NULL AND (SELECT pauses > 0 FROM shared.queues WHERE name = 'mail')
    HAVING min(created_at) < now() - interval '10 minutes'`,
  describe: ({ count }) => ({
    ...waiting,
    title: { text: 'Find out why no mail is going out' },
    detail: { text: 'Waiting: {{total}}', values: { total: count } },
  }),
};

export const systemTodos: TodoSource[] = [backup, givenUp, stalledMail];
