import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import type { Recipient } from '@hearth/server/access';
import {
  AGENCY_ZONE,
  and,
  arrayOf,
  coalesce,
  derived,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  listWhere,
  lookUp,
  not,
  pick,
  prepared,
  rowsOf,
  scalar,
  select,
  type Db,
  type Operand,
  type Table,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { User } from '../accounts/account.entities';
import { callers } from '../accounts/users';
import { Session } from '../sessions/session.entities';
import { Phone } from './phone.entity';

/** A family keeps its home's time, and staff the agency's. */
export const timeZoneOf = (providerId: Operand<string | null>) =>
  coalesce(lookUp(publishedHomes, 'timeZone', providerId), AGENCY_ZONE);

/** If it is now within someone's quiet hours, when they end. They mostly span midnight. */
function quietEnd({ quietFrom: from, quietUntil: until }: Table<User>, zone: Expression<string>) {
  const now = sql`(now() AT TIME ZONE ${zone})`;
  const [begun, over] = [sql`(${now}::time >= ${from})`, sql`(${now}::time >= ${until})`];
  return sql<Date | null>`CASE WHEN (${begun} <> ${over}) = (${from} < ${until})
    THEN (${now}::date + ${over}::integer + ${until}) AT TIME ZONE ${zone} END`;
}

function membersOf(homes: Expression<string[]>) {
  const member = rowsOf(publishedMembers);
  return arrayOf(select(pick(member, 'id')).from(member).where(isAnyOf(member.providerId, homes)));
}

/** Only those who can sign in, so a lock or the end of a member silences every channel. */
function recipients(which: Parameters<typeof callers>[0]) {
  const [user, session, phone] = [rowsOf(User), rowsOf(Session), rowsOf(Phone)];
  const caller = derived(callers(which));
  return select({
    ...pick(caller, 'id', 'providerId', 'email', 'language'),
    ...pick(user, 'unwantedPush', 'unwantedTexts'),
    quietUntil: quietEnd(user, timeZoneOf(caller.providerId)),
    devices: listWhere(
      {
        id: session.id,
        endpoint: session.pushEndpoint.$notNull(),
        keys: session.pushKeys.$notNull(),
      },
      session,
      and(is(session.userId, user.id), isSet(session.pushEndpoint)),
    ),
    number: scalar(
      select(pick(phone, 'number'))
        .from(phone)
        .where(and(is(phone.userId, user.id), not(phone.stopped))),
    ),
  })
    .from(caller)
    .innerJoin(user, joinedOn(is(user.id, caller.id)));
}

const withIds = prepared((ids: Expression<string[]>) => recipients(({ id }) => isAnyOf(id, ids)));

const ofHomes = prepared((homes: Expression<string[]>) =>
  recipients(({ memberId }) => isAnyOf(memberId, membersOf(homes))),
);

export const recipientsAmong = (
  db: Db,
  which: { ids: string[] } | { homes: string[] },
): Promise<Recipient[]> => ('ids' in which ? withIds(db, which.ids) : ofHomes(db, which.homes));
