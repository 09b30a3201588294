import { agencyToday, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { In } from 'typeorm';
import { auditUser } from '../accounts/users';
import { EarlierTeam } from '../figures/entities';

/** Has a staff user's present team begin on a day. The one before it lasts until then, and any that came between go. */
export async function redateTeam(tx: Db, visit: Visit, userId: string, since: string) {
  if (since > agencyToday(visit)) throw refuse('teamSince', 'It cannot be in the future');
  const all = await tx.find(EarlierTeam, { where: { userId }, order: { endDate: 'ASC' } });
  if (all.at(-1)?.endDate === since) return;
  const later = all.filter(({ endDate }) => endDate >= since);
  const replaced = later.length > 0 ? later : all.slice(-1);
  await tx.delete(EarlierTeam, { userId, endDate: In(replaced.map(({ endDate }) => endDate)) });
  await tx.insert(EarlierTeam, { userId, endDate: since, teamId: replaced[0]?.teamId ?? null });
  await auditUser(tx, visit, userId, 'user.team', { since });
}
