import { publishedChildren } from '@hearth/children-contract';
import { READ_CHILDREN } from '@hearth/contracts';
import { formKinds, formTopics } from '@hearth/forms-contract';
import { nameKnownTo } from '@hearth/server/access';
import {
  and,
  derived,
  every,
  is,
  isNull,
  isSet,
  lateral,
  lookUp,
  not,
  pick,
  rowsOf,
  select,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { StoredClaim } from '../mileage/entities';
import { isInSight } from './draft-sight';
import { CompletedForm, StoredDraft } from './entities';
import { hasReview, reopenedAt } from './reviews';
import { referenceOf } from './rules';

/**
 * Incidents count down from their discovery, and a worrying assessment waits from when it came. An
 * addendum after a review starts either again.
 */
export const reviewTodos = todoSource({
  kind: 'safety',
  about: 'case',
  only: 'staff',
  urgent: true,
  permission: READ_CHILDREN,
  rows() {
    const [any, form] = [rowsOf(CompletedForm), rowsOf(CompletedForm)];
    // Nearly all have been reviewed, so the few that wait are found in the indexes before any is read.
    const waiting = derived(
      select(pick(any, 'id', 'providerId'))
        .from(any)
        .where(and(isSet(any.reviewAt), isNull(any.designId), not(hasReview(any.id)))),
    );
    const again = lateral(reopenedAt(form.id));
    const hours = formTopics.map(
      ({ name, reviewHours = 0 }) => sql`WHEN ${sql.lit(name)} THEN ${sql.lit(reviewHours)}`,
    );
    const grace = sql`make_interval(hours => CASE ${form.kind} ${sql.join(hours, sql` `)} END)`;
    const details = lateral(
      select({
        ...pick(form, 'childId', 'kind', 'number', 'flag', 'date'),
        name: lookUp(publishedChildren, 'name', form.childId).$notNull(),
        reopened: isSet(again.at),
        at: sql<Date>`coalesce(${again.at} + ${grace}, ${form.reviewAt})`,
      })
        .from(form, again)
        .where(is(form.id, waiting.id))
        .limit(1),
    );
    return select({ ...every(waiting), ...every(details) }).from(waiting, details);
  },
  describe: ({ id, kind, number, name, flag, date, reopened }) => ({
    title: {
      text: reopened
        ? 'Review the addendum to {{noun, term}} {{reference}}'
        : 'Review {{noun, term}} {{reference}}',
      values: { noun: formKinds[kind].noun, reference: referenceOf({ kind, number }) },
    },
    detail: {
      text: flag ? (formKinds[kind].flagged ?? '{{name}}. {{flag, term}}') : '{{name}}',
      values: { name, date, flag: flag ?? '' },
    },
    clock: formKinds[kind].reviewHours ? 'hours' : 'waiting',
    link: `${formKinds[kind].paths.print}?id=${id}`,
  }),
});

export const draftTodos = todoSource({
  kind: 'forms',
  about: 'case',
  only: 'family',
  permission: READ_CHILDREN,
  rows() {
    const draft = rowsOf(StoredDraft);
    return select({
      ...pick(draft, 'id', 'providerId', 'childId', 'kind'),
      at: draft.savedAt,
      name: nameKnownTo(draft.providerId, draft.childId),
    })
      .from(draft)
      .where(
        and(
          isNull(draft.definitionId),
          not(draft.staffOnly),
          isInSight(draft),
          isNull(lookUp(StoredClaim, 'id', draft.id)),
        ),
      );
  },
  describe: ({ id, kind, name }) => ({
    title: {
      text: name ? 'Finish the {{noun, term}} for {{name}}' : 'Finish the {{noun, term}}',
      values: { noun: formKinds[kind].noun, name: name ?? '' },
    },
    detail: { text: 'Saved as draft, and not sent yet' },
    clock: 'waiting',
    link: `${formKinds[kind].paths.edit}?id=${id}`,
  }),
});
