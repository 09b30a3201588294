import { randomUUID } from 'node:crypto';
import type { Caller, Role } from '@hearth/contracts';
import { hearth } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { User } from '../accounts/account.entities';
import { createUser } from '../accounts/users';
import { demoCaller, staffLogin } from './demo-users';

/** A second made-up team, which nobody logs in as. Gives the workers of both teams. */
export async function seedSecondTeam(tx: Db): Promise<Caller[]> {
  async function add(username: string, name: string, role: Role, supervisorId?: string) {
    const earlier = await tx.findOneBy(User, { username });
    if (earlier) return earlier.id;
    const id = randomUUID();
    await createUser(tx, hearth, { id, username, name, roles: [role], ...staffLogin(name) });
    if (supervisorId) await tx.update(User, id, { supervisorId });
    return id;
  }
  const supervisor = await add('ines', 'Ines Calder', 'Supervisor');
  await add('wes', 'Wes Tanaka', 'FCHFieldStaff', supervisor);
  await add('bea', 'Bea Lindqvist', 'FCHFieldStaff', supervisor);
  const workers = [];
  for (const username of ['field', 'relief', 'wes', 'bea'])
    workers.push(await demoCaller(tx, username));
  return workers;
}
