import { agencyToday, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { MoreThanOrEqual } from 'typeorm';
import { auditUser } from '../accounts/users';
import { EarlierTeam } from '../figures/entities';

/** Takes a staff user's present team back to a day, in place of those that they were in since. */
export async function backdateTeam(tx: Db, visit: Visit, userId: string, since: string) {
  if (since > agencyToday(visit)) throw refuse('teamSince', 'It cannot be in the future');
  const later = { userId, endDate: MoreThanOrEqual(since) };
  const [left, ...others] = await tx.find(EarlierTeam, { where: later, order: { endDate: 'ASC' } });
  if (!left || (left.endDate === since && others.length === 0)) return;
  await tx.delete(EarlierTeam, later);
  await tx.insert(EarlierTeam, { ...left, endDate: since });
  await auditUser(tx, visit, userId, 'user.team', { since });
}
