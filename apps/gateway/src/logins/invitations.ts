import { randomUUID } from 'node:crypto';
import type { PageQuery } from '@hearth/contracts';
import type { Invitee } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { lockFor, queryPage, type Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { DELIVERY } from '@hearth/server/outbox';
import {
  addressed,
  homesByAddress,
  HOUSEHOLDS,
  isOthers,
  takenUsernames,
  type Household,
} from './home-logins';
import { inviteUser, WITH_LINK } from './logins';
import { suggestUsername } from './suggestions';

/** The caregivers of every open home that has no login yet. Those who cannot be invited come first. */
export async function planInvitations(db: Db): Promise<Invitee[]> {
  const homes = await db.query<Household[]>(
    `${HOUSEHOLDS} WHERE active AND NOT EXISTS (
       SELECT FROM gateway.users u JOIN provider_records.published_members m ON m.id = u.member_id
       WHERE m.provider_id = home.id
     ) ORDER BY name, id`,
  );
  const [taken, owners] = [await takenUsernames(db, homes), await homesByAddress(db, homes)];
  const invitees = homes.flatMap((home): Invitee[] => {
    const ofHome = { providerId: home.id, providerName: home.name, username: null };
    const caregivers = addressed(home).filter(({ caregiver }) => caregiver);
    if (caregivers.length === 0)
      return [{ ...ofHome, id: home.id, name: null, email: null, obstacle: 'no-caregiver' }];
    return caregivers.map(({ id, name, email }) => {
      const person = { ...ofHome, id, name, email };
      if (!email || isOthers(owners, email, home))
        return { ...person, obstacle: email ? 'email-taken' : 'no-email' };
      owners.set(email, home.id);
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
  if (ready.length > 0 && ready.length !== previewed)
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

const UNSENT = `
  SELECT u.id, u.username, u.email, member.name, home.id AS "providerId", home.name AS "providerName", ${DELIVERY} AS delivery
  FROM gateway.users u
  JOIN provider_records.published_members member ON member.id = u.member_id AND member.active
  JOIN provider_records.published_homes home ON home.id = member.provider_id ${WITH_LINK}
  WHERE u.password_hash IS NULL AND mail.id IS NOT NULL AND (mail.done_at IS NULL OR mail.stopped IS NOT NULL)`;

/** The families' invitations that have not gone out, the refused ones first. */
export const unsentInvitations = (db: Db, query: PageQuery) =>
  queryPage(
    db,
    { select: UNSENT, orderBy: 'mail.stopped IS NULL, home.name, u.id', parameters: [] },
    query,
  );
