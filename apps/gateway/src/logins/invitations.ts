import { randomUUID } from 'node:crypto';
import type { PageQuery } from '@hearth/contracts';
import type { Invitee } from '@hearth/gateway-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import { homeInReach, type Reach, type Visit } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isNull,
  isSet,
  joinedOn,
  lockFor,
  not,
  or,
  pick,
  queryPage,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { deliveryState, OutboxEntry } from '@hearth/server/outbox';
import { User } from '../accounts/account.entities';
import { addressed, homesByAddress, households, isOthers, takenUsernames } from './home-logins';
import { inviteUser, newestLink } from './logins';
import { suggestUsername } from './suggestions';
import { mayHandOut } from './taking-over';

/** The caregivers of every open home that has no login yet. Those who cannot be invited come first. */
export async function planInvitations(db: Db, reach: Reach): Promise<Invitee[]> {
  const [open, user, member] = [rowsOf(publishedHomes), rowsOf(User), rowsOf(publishedMembers)];
  const itsLogins = select()
    .from(user)
    .innerJoin(member, joinedOn(is(member.id, user.memberId)))
    .where(is(member.providerId, open.id));
  const all = await readAll(
    db,
    households(open)
      .where(and(open.active, homeInReach(reach, open.id), not(exists(itsLogins))))
      .orderBy(open.name)
      .orderBy(open.id),
  );
  const homes = all.filter(({ id }) => mayHandOut(reach, id));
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
  const ready = (await planInvitations(tx, visit.reach)).filter(({ obstacle }) => !obstacle);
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

/** The families' invitations that have not gone out, the refused ones first. */
export function unsentInvitations(db: Db, reach: Reach, query: PageQuery) {
  const [user, member, home, mail] = [
    rowsOf(User),
    rowsOf(publishedMembers),
    rowsOf(publishedHomes),
    rowsOf(OutboxEntry),
  ];
  const link = newestLink(user);
  const unsent = select({
    ...pick(user, 'id', 'username', 'email'),
    name: member.name,
    providerId: home.id,
    providerName: home.name,
    delivery: deliveryState(mail),
  })
    .from(user)
    .innerJoin(member, joinedOn(is(member.id, user.memberId), member.active))
    .innerJoin(home, joinedOn(is(home.id, member.providerId)))
    .crossJoin(link)
    .innerJoin(mail, joinedOn(is(mail.id, link.mailId)))
    .where(
      and(
        homeInReach(reach, home.id),
        isNull(user.passwordHash),
        or(isNull(mail.doneAt), isSet(mail.stopped)),
      ),
    )
    .orderBy(isNull(mail.stopped))
    .orderBy(home.name)
    .orderBy(user.id);
  return queryPage(db, unsent, query);
}
