import { commonPaths, type DataOf } from '@hearth/contracts';
import { assignedNotices, formAssigned } from '@hearth/forms-contract';
import {
  and,
  compare,
  derived,
  is,
  not,
  pick,
  readAll,
  select,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import { StoredDefinition } from '../builder/entities';
import { StoredAssignment } from './entities';
import { owed } from './owed';

const HOMES_AT_ONCE = 200;
/** Daytime in every US zone. */
const HOUR_UTC = 18;

/** The coming first of a month. */
function nextFirst(now = new Date()) {
  const first = (months: number) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months, 1, HOUR_UTC));
  return first(0) > now ? first(0) : first(1);
}

/** Tells the families that owe a form, some at a time. */
export async function tellAssigned(tx: Db, { id, version, after }: DataOf<typeof formAssigned>) {
  const assignment = await tx.findOneBy(StoredAssignment, { id, version });
  if (!assignment) return;
  if (!after && ['monthly', 'yearly'].includes(assignment.repeat))
    await raise(tx, formAssigned, { id, version }, nextFirst());

  const due = derived(owed());
  const homes = await readAll(
    tx,
    select(pick(due, 'providerId', 'definitionId'))
      .from(due)
      .distinct()
      .where(
        and(
          is(due.assignmentId, id),
          not(due.staffs),
          after && compare(due.providerId, '>', after),
        ),
      )
      .orderBy(due.providerId)
      .limit(HOMES_AT_ONCE),
  );
  const last = homes.at(-1);
  if (!last) return;
  const { definition } = await tx.findOneByOrFail(StoredDefinition, { id: last.definitionId });
  const form = [definition.title.en, definition.title.es];
  await notify(
    tx,
    { family: homes.map(({ providerId }) => providerId) },
    {
      kind: assignedNotices,
      title: { text: 'Fill in: {{form, own}}', values: { form } },
      link: commonPaths.profile,
      bulk: true,
    },
  );
  if (homes.length === HOMES_AT_ONCE)
    await raise(tx, formAssigned, { id, version, after: last.providerId });
}
