import type { Phrase } from '@hearth/contracts';
import { publishedLeads } from '@hearth/forms-contract';
import {
  homePaths,
  household,
  pets,
  publishedChecks,
  publishedHomes,
  vehicles,
} from '@hearth/provider-records-contract';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  coalesce,
  compare,
  derived,
  exists,
  is,
  isAmong,
  isNull,
  joinedOn,
  lateral,
  lookUp,
  not,
  perhaps,
  pick,
  plusDays,
  rowsOf,
  select,
} from '@hearth/server/database';
import { dayIn, figureSource, isAround } from '@hearth/server/figures';
import { sql } from 'kysely';
import { StoredApplication } from '../applications/entities';
import { standingsOf, templatesOf } from '../checklist/items';
import { checkRows, ownRows, subjectOf } from '../own-rows';
import { templateEras } from '../requirements/earlier-templates';
import { Requirement } from '../requirements/entities';

const ONE = sql.lit<number>(1);

function describeCheck(item: { name: string; subjectName: string | null; expiresOn: string }) {
  const title: Phrase = {
    text: item.subjectName
      ? '{{name, term}} of {{subject}}, ended {{date, day}}'
      : '{{name, term}}, ended {{date, day}}',
    values: { name: item.name, subject: item.subjectName ?? '', date: item.expiresOn },
  };
  return { title, link: homePaths.checklist };
}

export const checksLapsed = figureSource({
  figure: 'checks-lapsed',
  about: 'home',
  rows({ today }) {
    const [any, counts] = [rowsOf(publishedHomes), rowsOf(publishedChecks)];
    const home = derived(
      select(pick(any, 'id', 'today'))
        .from(any)
        .innerJoin(counts, joinedOn(is(counts.providerId, any.id), compare(counts.lapsed, '>', 0))),
    );
    const item = standingsOf(home, false);
    return select({
      id: sql<string>`concat(${item.typeId}, ${item.subjectId})`,
      providerId: home.id,
      day: sql<string>`${today}::date`,
      amount: ONE,
      name: wordingOf(item.typeId).$notNull(),
      subjectName: item.subjectName,
      expiresOn: item.expiresOn.$notNull(),
    })
      .from(home, item)
      .where(is(item.state, 'lapsed'));
  },
  sums({ today }) {
    const counts = rowsOf(publishedChecks);
    return select({
      id: counts.providerId,
      providerId: counts.providerId,
      day: sql<string>`${today}::date`,
      amount: counts.lapsed,
    }).from(counts);
  },
  describe: (item) => describeCheck(item),
});

export const checksRunOut = figureSource({
  figure: 'checks-run-out',
  about: 'home',
  rows({ first, last }) {
    const [check, other, home] = [checkRows(), checkRows(), rowsOf(publishedHomes)];
    const era = lateral(templateEras(home.state, home.today));
    const [template, rule] = [templatesOf(home.id, era.last), rowsOf(Requirement)];
    const [member, vehicle, pet] = [
      perhaps(ownRows(household)),
      perhaps(ownRows(vehicles)),
      perhaps(ownRows(pets)),
    ];
    const asked = lateral(
      select(pick(rule, 'typeId', 'months'))
        .from(template)
        .innerJoin(rule, joinedOn(is(rule.templateId, template.id)))
        .where(not(isAmong(rule.metBy, ['reference', 'hours', 'course'])))
        .distinctOn(rule.typeId)
        .orderBy(rule.typeId)
        .orderBy(is(template.purpose, 'renewal'), 'desc'),
    );
    const lastDayOf = ({ date, endDate }: typeof check) =>
      sql<string>`coalesce(${endDate}, (${date} + make_interval(months => ${asked.months}))::date)`;
    const counts = (one: typeof check) =>
      and(
        is(one.providerId, home.id),
        is(one.typeId, asked.typeId),
        isNull(one.voidReason),
        compare(one.outcome, '<>', 'Not passed'),
      );
    const day = plusDays(lastDayOf(check), 1);
    // Of two that end together, one counts.
    const follows = select()
      .from(other)
      .where(
        and(
          counts(other),
          is(subjectOf(other), subjectOf(check)),
          compare(other.date, '<=', day),
          sql<boolean>`(coalesce(${lastDayOf(other)}, 'infinity'), ${other.id}) > (${lastDayOf(check)}, ${check.id})`,
        ),
      );
    const gone = sql<string>`least(${home.endDate}, ${member.endDate}, ${vehicle.endDate}, ${pet.endDate})`;
    return select({
      id: check.id,
      providerId: home.id,
      day,
      amount: ONE,
      name: wordingOf(check.typeId).$notNull(),
      subjectName: sql<string | null>`coalesce(${member.name}, ${vehicle.name}, ${pet.pet})`,
      expiresOn: lastDayOf(check),
    })
      .from(home)
      .crossJoin(era)
      .crossJoin(asked)
      .innerJoin(check, joinedOn(counts(check)))
      .leftJoin(member, joinedOn(is(member.id, check.memberId)))
      .leftJoin(vehicle, joinedOn(is(vehicle.id, check.vehicleId)))
      .leftJoin(pet, joinedOn(is(pet.id, check.petId)))
      .where(
        and(
          sql<boolean>`greatest(${era.first}, ${first}::date) <= least(${era.last}, ${last}::date)`,
          sql<boolean>`${day} BETWEEN greatest(${era.first}, ${first}::date) AND least(${era.last}, ${last}::date)`,
          coalesce(compare(gone, '>', day), true),
          not(exists(follows)),
        ),
      );
  },
  describe: (item) => describeCheck(item),
});

export const daysToLicense = figureSource({
  figure: 'days-to-license',
  about: 'home',
  rows(period) {
    const [application, home] = [rowsOf(StoredApplication), rowsOf(publishedHomes)];
    const inquired = lookUp(publishedLeads, 'createdAt', application.leadId);
    const began = dayIn(coalesce(inquired, application.openedAt).$castTo<Date>(), home.timeZone);
    const day = dayIn(application.movedAt, home.timeZone);
    return select({
      ...pick(application, 'id', 'providerId', 'leadId'),
      day,
      began,
      amount: sql<number>`${day} - ${began}`,
    })
      .from(application)
      .innerJoin(home, joinedOn(is(home.id, application.providerId)))
      .where(
        and(
          is(application.status, 'approved'),
          compare(application.purpose, '<>', 'renewal'),
          isAround(period, application.movedAt),
        ),
      );
  },
  describe: ({ leadId, began }) => ({
    title: {
      text: leadId ? 'Inquired on {{date, day}}' : 'Applied on {{date, day}}',
      values: { date: began },
    },
    link: homePaths.checklist,
  }),
});
