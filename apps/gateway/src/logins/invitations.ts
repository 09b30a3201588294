import { randomUUID } from 'node:crypto';
import type { Invitee } from '@hearth/contracts';
import { found, lockFor, Problem, type Db, type Visit } from '@hearth/server';
import { addressed, HOUSEHOLDS, takenNames, type Household } from './home-logins';
import { inviteUser } from './logins';
import { suggestUsername } from './suggestions';

/** The caregivers of every open home that has no login yet. Those who cannot be invited come first. */
export async function planInvitations(db: Db): Promise<Invitee[]> {
  const homes = await db.query<Household[]>(
    `${HOUSEHOLDS} WHERE active AND NOT EXISTS (
       SELECT FROM gateway.users u JOIN provider_records.published_members m ON m.id = u.member_id
       WHERE m.provider_id = home.id
     ) ORDER BY name, id`,
  );
  const taken = await takenNames(db, homes);
  const invitees = homes.flatMap((home): Invitee[] => {
    const ofHome = { providerId: home.id, providerName: home.name, username: null };
    const caregivers = addressed(home).filter(({ caregiver }) => caregiver);
    if (caregivers.length === 0)
      return [{ ...ofHome, id: home.id, name: null, email: null, obstacle: 'no-caregiver' }];
    return caregivers.map(({ id, name, email }) => {
      const person = { ...ofHome, id, name, email };
      if (!email || taken.has(email))
        return { ...person, obstacle: email ? 'email-taken' : 'no-email' };
      taken.add(email);
      return { ...person, username: suggestUsername(name, taken), obstacle: null };
    });
  });
  return invitees.toSorted((a, b) => Number(!a.obstacle) - Number(!b.obstacle));
}

export async function inviteAll(
  tx: Db,
  secretKey: string,
  visit: Visit,
  previewed: number,
): Promise<void> {
  await lockFor(tx, 'invite all');
  const ready = (await planInvitations(tx)).filter(({ obstacle }) => !obstacle);
  if (ready.length !== previewed)
    throw new Problem(409, 'The list has changed since the preview. Look at it again.');
  for (const { id: memberId, name, username, email } of ready) {
    await inviteUser(tx, secretKey, visit, {
      id: randomUUID(),
      memberId,
      email,
      name: found(name),
      username: found(username),
      roles: ['FosterHome'],
    });
  }
}
