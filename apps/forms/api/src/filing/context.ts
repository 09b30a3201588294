import { publishedKnownChildren, publishedStays } from '@hearth/children-contract';
import type { FormContext } from '@hearth/forms-contract';
import {
  adultTypes,
  caregiverTypes,
  publishedHomes,
  publishedMembers,
} from '@hearth/provider-records-contract';
import {
  caseInReach,
  fullReach,
  known,
  reachesAllOf,
  type HomeVisit,
  type Reach,
} from '@hearth/server/access';
import { StateRule } from '@hearth/server/agency';
import {
  and,
  derived,
  is,
  isAmong,
  joinedOn,
  jsonListOf,
  listWhere,
  lookUp,
  not,
  or,
  pick,
  plain,
  prepared,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { CompletedForm } from './entities';

function childrenOf(reach: Reach, providerId: Operand<string>) {
  const [stay, child, log] = [
    rowsOf(publishedStays),
    rowsOf(publishedKnownChildren),
    rowsOf(CompletedForm),
  ];
  const ofLastLog = (value: Expression<string | null>) =>
    scalar(
      select({ value })
        .from(log)
        .where(
          and(
            is(log.childId, child.id),
            is(log.kind, 'daily-logs'),
            is(log.providerId, providerId),
          ),
        )
        .orderBy(log.date, 'desc')
        .orderBy(log.number, 'desc')
        .limit(1),
    );
  return derived(
    select({
      ...pick(child, 'id', 'name'),
      birthDate: child.birthDate.$notNull(),
      current: sql<boolean>`bool_or(${stay.current})`,
      lastLogDate: ofLastLog(log.date),
      lastLogBy: ofLastLog(lookUp(known.actors.answer, 'name', log.authorId)),
      stays: jsonListOf(pick(stay, 'beginDate', 'endDate'), sql`${stay.beginDate} DESC`),
    })
      .from(stay)
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .where(
        and(
          is(stay.providerId, providerId),
          is(child.providerId, providerId),
          or(stay.current, stay.ended),
          caseInReach(reach, stay),
        ),
      )
      .groupBy([child.id, child.name, child.birthDate]),
  );
}

function contextOf(reach: Reach, providerId: Operand<string>) {
  const [home, rule, member, child] = [
    rowsOf(publishedHomes),
    rowsOf(StateRule),
    rowsOf(publishedMembers),
    childrenOf(reach, providerId),
  ];
  const caregiver = isAmong(member.type, caregiverTypes);
  const isAdult = and(
    is(member.providerId, home.id),
    or(member.active, not(home.active)),
    isAmong(member.type, adultTypes),
  );
  return select({
    ...pick(home, 'timeZone', 'state', 'office'),
    hotline: scalar(
      select(pick(rule, 'abuseHotline')).from(rule).where(is(rule.state, home.state)),
    ).$notNull(),
    members: listWhere(
      { ...pick(member, 'id', 'name'), caregiver },
      member,
      isAdult,
      not(caregiver),
      member.name,
    ),
    children: listWhere(
      pick(child, 'id', 'name', 'birthDate', 'current', 'lastLogDate', 'lastLogBy', 'stays'),
      child,
      and(),
      not(child.current),
      plain(child.name),
    ),
  })
    .from(home)
    .where(is(home.id, providerId));
}

const wholeContext = prepared((providerId: Expression<string>) => contextOf(fullReach, providerId));

/** What the portal already knows of a home's forms, and so need not ask. */
export async function readContext(db: Db, { home, reach }: HomeVisit): Promise<FormContext> {
  return reachesAllOf(reach, [home.id])
    ? found((await wholeContext(db, home.id))[0])
    : readOne(db, contextOf(reach, home.id));
}
