import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lookUp, readValue, type Db } from '@hearth/server/database';
import { User } from '../accounts/account.entities';
import { auditUser } from '../accounts/users';

/** Audits what has just changed of a staff user's team or audited homes. Each home has its own entry, which is sealed with it. */
export async function auditPosting(tx: Db, visit: Visit, id: string, before: User | null) {
  const after = await tx.findOneByOrFail(User, { id });
  const [from, to] = [before?.supervisorId ?? null, after.supervisorId];
  const nameOf = (userId: string | null) => userId && readValue(tx, lookUp(User, 'name', userId));
  if (from !== to)
    await auditUser(tx, visit, id, 'user.team', {
      supervisor: { from: await nameOf(from), to: await nameOf(to) },
    });

  const [had, has] = [before?.auditedHomeIds ?? [], after.auditedHomeIds];
  const onlyIn = (homes: string[], others: string[]) =>
    homes
      .filter((home) => !others.includes(home))
      .map((providerId) => ({ providerId, subjectId: id }));
  const details = { auditUntil: after.auditUntil };
  await audit(tx, visit, [
    ...onlyIn(has, had).map((entry) => ({ ...entry, action: 'user.audit-home' as const, details })),
    ...onlyIn(had, has).map((entry) => ({ ...entry, action: 'user.audit-home-end' as const })),
  ]);
}
