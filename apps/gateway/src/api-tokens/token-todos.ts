import { MANAGE_AGENCY } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { and, is, NULL, or, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { ApiToken } from './api-token.entity';
import { endOf, statusOf } from './status';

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
      at: sql<Date>`CASE WHEN ${is(status, 'active')} THEN ${endOf(token)} - interval '1 second' ELSE coalesce(${token.lastUsedAt}, ${token.createdAt}) END`,
    })
      .from(token)
      .where(
        or(
          is(status, 'suspended'),
          and(is(status, 'active'), sql`${endOf(token)} < now() + interval '15 days'`),
        ),
      );
  },
  describe: ({ name, status }) => ({
    title: { text: 'Replace or revoke the API token {{name}}', values: { name } },
    detail: {
      text:
        status === 'active'
          ? 'It expires soon'
          : 'Whoever made it is locked, or no longer an Admin',
    },
    clock: status === 'active' ? 'due' : 'waiting',
    link: accountPaths.apiTokens,
  }),
});
