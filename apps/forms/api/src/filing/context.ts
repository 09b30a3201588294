import { publishedKnownChildren, publishedStays } from '@hearth/children-contract';
import type { FormContext } from '@hearth/forms-contract';
import {
  adultTypes,
  caregiverTypes,
  publishedHomes,
  publishedMembers,
} from '@hearth/provider-records-contract';
import { caseInReach, known, type HomeVisit, type Reach } from '@hearth/server/access';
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
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { CompletedForm } from './entities';

function childrenOf(reach: Reach, providerId: string) {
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

/** What the portal already knows of a home's forms, and so need not ask. */
export function readContext(db: Db, visit: HomeVisit): Promise<FormContext> {
  const providerId = visit.home.id;
  const [home, rule, member, child] = [
    rowsOf(publishedHomes),
    rowsOf(StateRule),
    rowsOf(publishedMembers),
    childrenOf(visit.reach, providerId),
  ];
  const caregiver = isAmong(member.type, caregiverTypes);
  const isAdult = and(
    is(member.providerId, home.id),
    or(member.active, not(home.active)),
    isAmong(member.type, adultTypes),
  );
  return readOne(
    db,
    select({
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
      .where(is(home.id, providerId)),
  );
}
