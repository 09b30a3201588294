import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { hearth } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { fromToday } from '@hearth/server/demo';
import { In } from 'typeorm';
import { User } from '../accounts/account.entities';
import { Absence, Seal } from '../reach/entities';
import { sealCase } from '../reach/seals';

type People = Record<'field' | 'relief' | 'supervisor' | 'admin', Caller>;

/** A team, an absence to come, and a child whom only the Admin and the supervisor see. */
export async function seedDemoReach(
  tx: Db,
  { field, relief, supervisor, admin }: People,
): Promise<void> {
  await tx.update(User, { id: In([field.id, relief.id]) }, { supervisorId: supervisor.id });
  await tx.upsert(
    Absence,
    { userId: field.id, coverId: relief.id, firstDay: fromToday(20), lastDay: fromToday(27) },
    ['userId'],
  );
  if (await tx.existsBy(Seal, {})) return;
  await sealCase(
    tx,
    { ...hearth, caller: admin },
    {
      id: randomUUID(),
      of: 'child',
      number: 'C-2008',
      reason: 'The niece of a colleague.',
      staffIds: [admin.id, supervisor.id],
    },
  );
}
