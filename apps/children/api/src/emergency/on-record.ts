import type { OnRecord, OnRecordQuery } from '@hearth/children-contract';
import { publishedUsers } from '@hearth/gateway-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import {
  childInReach,
  homeInReach,
  notSealed,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  is,
  isNumber,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { fold } from '@hearth/server/sections';
import { sql } from 'kysely';
import { standingOf } from '../children/find-children';
import { childRows } from '../own-rows';

const digits = (phone: Operand<string | null>) =>
  sql<string>`right(regexp_replace(${phone}, '\\D', '', 'g'), 10)`;

function homesReachedAt(reach: Reach, { email, phone }: OnRecordQuery) {
  const [home, member, user] = [
    rowsOf(publishedHomes),
    rowsOf(publishedMembers),
    rowsOf(publishedUsers),
  ];
  const withLogin = select(pick(user, 'memberId')).from(user).where(is(user.email, email));
  const ofMembers = select(pick(member, 'providerId'))
    .from(member)
    .where(or(is(member.email, email), sql`${member.id} IN ${withLogin}`));
  return select({ ...pick(home, 'id', 'number', 'name'), closed: not(home.active) })
    .from(home)
    .where(homeInReach(reach, home.id))
    .where(
      or(
        is(home.email, email),
        is(digits(home.phone), digits(phone)),
        sql`${home.id} IN ${ofMembers}`,
      ),
    )
    .orderBy('closed')
    .orderBy(home.name)
    .limit(10);
}

const wordsOf = (name: string) =>
  name
    .split(/[\s,-]+/)
    .map(fold)
    .filter(Boolean);

/** Whatever the order, accents or middle names: all words of the one name are in the other. */
function isSameName(a: string, b: string): boolean {
  const within = (few: string, more: string) =>
    wordsOf(few).every((word) => wordsOf(more).includes(word));
  return within(a, b) || within(b, a);
}

/** Outside the caseload, a client ID alone finds nobody: it takes the name and the date of birth. */
async function childrenLike(
  db: Db,
  visit: Visit,
  { name, birthDate, number }: OnRecordQuery['children'][number],
) {
  const [stored, { reach }] = [childRows(), visit];
  const numbered = and(isNumber(stored.number, number), childInReach(reach, stored.id));
  const children = await readAll(
    db,
    select({ ...pick(stored, 'id', 'name'), numbered })
      .from(stored)
      .where(and(notSealed(reach, stored.id), or(is(stored.birthDate, birthDate), numbered)))
      .orderBy(stored.name)
      .orderBy(stored.id),
  );
  const alike = children.filter((child) => child.numbered || isSameName(child.name, name));
  await audit(
    db,
    visit,
    alike.map(({ id }) => ({ action: 'child.read', childId: id, section: 'summary' })),
  );
  return Promise.all(alike.map(({ id }) => standingOf(db, reach, id)));
}

/** The homes and children that an emergency placement might enter a second time. */
export async function findOnRecord(db: Db, visit: Visit, query: OnRecordQuery): Promise<OnRecord> {
  await audit(db, visit, { action: 'child.search' });
  return {
    homes: await readAll(db, homesReachedAt(visit.reach, query)),
    children: await Promise.all(query.children.map((child) => childrenLike(db, visit, child))),
  };
}
