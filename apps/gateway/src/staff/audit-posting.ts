import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  is,
  lockFor,
  lookUp,
  pick,
  readFirst,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { User } from '../accounts/account.entities';
import { auditUser } from '../accounts/users';

async function postingOf(tx: Db, id: string) {
  const user = rowsOf(User);
  const posting = select({
    ...pick(user, 'auditedHomeIds', 'auditUntil', 'supervisorId'),
    supervisor: lookUp(User, 'name', user.supervisorId),
  })
    .from(user)
    .where(is(user.id, id));
  return (
    (await readFirst(tx, posting)) ?? {
      auditedHomeIds: [] as string[],
      auditUntil: null,
      supervisorId: null,
      supervisor: null,
    }
  );
}

/** Audits what a change does to a staff user's team or audited homes. Each home has its own entry, which is sealed with it. */
export async function auditingPosting(
  tx: Db,
  visit: Visit,
  id: string,
  change: () => Promise<void>,
) {
  await lockFor(tx, id);
  const before = await postingOf(tx, id);
  await change();
  const after = await postingOf(tx, id);
  if (before.supervisorId !== after.supervisorId)
    await auditUser(tx, visit, id, 'user.team', {
      supervisor: { from: before.supervisor, to: after.supervisor },
    });
  const onlyIn = (one: typeof after, other: typeof after) =>
    one.auditedHomeIds
      .filter((home) => !other.auditedHomeIds.includes(home))
      .map((providerId) => ({ providerId, subjectId: id }));
  const details = { auditUntil: after.auditUntil };
  await audit(tx, visit, [
    ...onlyIn(after, before).map((entry) => ({
      ...entry,
      action: 'user.audit-home' as const,
      details,
    })),
    ...onlyIn(before, after).map((entry) => ({ ...entry, action: 'user.audit-home-end' as const })),
  ]);
}
