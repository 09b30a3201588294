import { trashOrphans } from '@hearth/server/files';
import { deleteRows, type Chore } from '@hearth/server/platform';
import { forgetPreviews } from '@hearth/server/transfer';

export const chores: Chore[] = [
  // Sent mail quotes records, so it is not kept for good.
  deleteRows('finished jobs', `shared.outbox WHERE done_at < now() - interval '30 days'`),
  deleteRows(
    'expired throttles',
    'shared.throttles WHERE expire < extract(epoch FROM now()) * 1000',
  ),
  forgetPreviews,
  // Seldom, since it reads every table.
  { name: 'orphaned uploads', everyHours: 7 * 24, run: ({ db }) => trashOrphans(db) },
  { name: 'trashed files', everyHours: 1, run: ({ files }) => files.emptyTrash() },
];
