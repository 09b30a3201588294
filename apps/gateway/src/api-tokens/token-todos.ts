import { MANAGE_AGENCY } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { and, compare, is, NULL, or, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { ApiToken } from './api-token.entity';
import { endOf, statusOf } from './status';

const reasons = {
  active: 'It expires soon',
  expired: 'It has expired',
  suspended: 'Whoever made it is locked, or no longer an Admin',
};

/** A program that runs at night stops without anyone seeing it. */
export const tokenTodos = todoSource({
  kind: 'system',
  about: 'home',
  only: 'staff',
  permission: MANAGE_AGENCY,
  ofAllHomes: true,
  rows() {
    const token = rowsOf(ApiToken);
    const status = statusOf(token);
    return select({
      ...pick(token, 'name'),
      status,
      id: sql<string>`${token.id}::text`,
      providerId: sql<null>`${NULL}::uuid`,
      at: sql<Date>`CASE WHEN ${compare(status, '<>', 'suspended')} THEN ${endOf(token)} - interval '1 second' ELSE coalesce(${token.lastUsedAt}, ${token.createdAt}) END`,
    })
      .from(token)
      .where(
        or(
          is(status, 'suspended'),
          // One that was in use to the end has just stopped its program.
          and(
            is(status, 'expired'),
            sql`${token.lastUsedAt} > greatest(${endOf(token)} - interval '15 days', now() - interval '30 days')`,
          ),
          and(is(status, 'active'), sql`${endOf(token)} < now() + interval '15 days'`),
        ),
      );
  },
  describe: ({ name, status }) => ({
    title: { text: 'Replace or revoke the API token {{name}}', values: { name } },
    detail: {
      text: reasons[status as keyof typeof reasons],
    },
    clock: status === 'suspended' ? 'waiting' : 'due',
    link: accountPaths.apiTokens,
  }),
});
