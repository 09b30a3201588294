import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { READ_CHILDREN } from '@hearth/contracts';
import { assessmentForm, formKinds, wasInHome, type FormKindName } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  compare,
  exists,
  is,
  joinedOn,
  not,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  unionAll,
  type Table,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { instantsOf, requirePast } from '../filing/clock';
import { CompletedForm, StoredDraft } from '../filing/entities';
import type { FormRules } from '../filing/rules';

/** An imported placement of long standing asks for no assessment. */
const NEW_PLACEMENT_DAYS = 30;

export const assessments: FormRules = {
  form: assessmentForm,
  judge({ harmfulThoughts, runAwayPlan, placementDate, placementTime }, { home, child, now }) {
    const [date, time] = [String(placementDate), String(placementTime)];
    if (!wasInHome(child, date))
      throw refuse('placementDate', 'The child was not placed in this home on this day');
    requirePast('placementTime', Math.min(...instantsOf(date, time, home.timeZone)), now);
    const flagged = Boolean(harmfulThoughts || runAwayPlan);
    return { time, flagged, reviewAt: flagged ? now : null };
  },
  flagOf: ({ harmfulThoughts, runAwayPlan }, t) =>
    harmfulThoughts && runAwayPlan
      ? t('Harmful thoughts. A plan to run away')
      : t(harmfulThoughts ? 'Harmful thoughts' : 'A plan to run away'),
};

export const assessmentTodos = todoSource({
  kind: 'forms',
  about: 'case',
  only: 'family',
  permission: READ_CHILDREN,
  rows() {
    const [stay, child, home] = [
      rowsOf(publishedStays),
      rowsOf(publishedChildren),
      rowsOf(publishedHomes),
    ];
    const [form, draft] = [rowsOf(CompletedForm), rowsOf(StoredDraft)];
    const at = startOfDay(stay.beginDate, home.timeZone);
    const ofChild = (
      one: Table<{ childId: string | null; kind: FormKindName; providerId: string }>,
    ) =>
      select()
        .from(one)
        .where(
          and(is(one.childId, child.id), is(one.kind, 'assessments'), is(one.providerId, home.id)),
        );
    const begun = unionAll(ofChild(form).where(compare(form.createdAt, '>=', at)), ofChild(draft));
    return select({
      ...pick(stay, 'id', 'providerId'),
      at,
      childId: child.id,
      name: child.name,
      date: stay.beginDate,
    })
      .from(stay)
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
      .where(
        and(
          stay.current,
          is(stay.kind, 'Primary'),
          sql`${stay.beginDate} BETWEEN ${plusDays(home.today, -NEW_PLACEMENT_DAYS)} AND ${home.today}`,
          not(exists(begun)),
        ),
      );
  },
  describe: ({ childId, name, date }) => ({
    title: { text: 'Fill in the immediate assessment for {{name}}', values: { name } },
    detail: { text: 'Placed {{date, day}}', values: { date } },
    clock: 'waiting',
    link: `${formKinds.assessments.paths.new}?child=${childId}`,
  }),
});
