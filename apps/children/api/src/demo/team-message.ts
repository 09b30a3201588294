import { randomUUID } from 'node:crypto';
import { caseTeam } from '@hearth/children-contract';
import type { Caller } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { subDays } from 'date-fns/subDays';
import { TeamMessage } from '../case-team/team-messages';
import { tableOf } from '../tables';

export async function seedDemoTeamMessage(db: Db, { id, providerId }: Caller): Promise<void> {
  if (await db.existsBy(TeamMessage, {})) return;
  const member = await db.findOneByOrFail(tableOf(caseTeam).entity, { name: 'Peter Lund' });
  await db.insert(TeamMessage, {
    id: randomUUID(),
    providerId: found(providerId),
    memberId: member.id,
    authorId: id,
    text: 'Would an afternoon suit you for your next visit? School ends at three.',
    createdAt: subDays(Date.now(), 12),
  });
}
