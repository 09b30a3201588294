import { Throttle } from '@hearth/server/access';
import { ago, and, compare, is, isNull, not } from '@hearth/server/database';
import { trashOrphans } from '@hearth/server/files';
import { StoredNotice } from '@hearth/server/notices';
import { OutboxEntry } from '@hearth/server/outbox';
import { deleteRows, type Chore } from '@hearth/server/platform';
import { forgetPreviews } from '@hearth/server/transfer';
import { sql } from 'kysely';

export const chores: Chore[] = [
  // Sent mail quotes records, so it is not kept for good.
  deleteRows('finished jobs', OutboxEntry, ({ doneAt }) => compare(doneAt, '<', ago('30 days'))),
  deleteRows(
    'expired throttles',
    Throttle,
    ({ expire }) => sql`${expire} < extract(epoch FROM now()) * 1000`,
  ),
  deleteRows('stale texts', OutboxEntry, ({ queue, createdAt, doneAt }) =>
    and(is(queue, 'text'), isNull(doneAt), compare(createdAt, '<', ago('30 days'))),
  ),
  // A broadcast's notices are the record of who has read it.
  {
    ...deleteRows('old notices', StoredNotice, ({ createdAt, bulk }) =>
      and(compare(createdAt, '<', ago('1 year')), not(bulk)),
    ),
    everyHours: 24,
  },
  forgetPreviews,
  // Seldom, since it reads every table.
  { name: 'orphaned uploads', everyHours: 7 * 24, run: ({ db }) => trashOrphans(db) },
  { name: 'trashed files', everyHours: 1, run: ({ files }) => files.emptyTrash() },
];
