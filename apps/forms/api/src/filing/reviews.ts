import type { Standing } from '@hearth/forms-contract';
import {
  and,
  compare,
  derived,
  exists,
  is,
  isNull,
  isSet,
  joinedOn,
  maxOf,
  minOf,
  not,
  pick,
  rowsOf,
  scalar,
  select,
  type Columns,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { CompletedForm, Note } from './entities';

/** The form has a review, and no addendum since. */
export function hasReview(formId: Expression<string>) {
  const [review, later] = [rowsOf(Note), rowsOf(Note)];
  const addendum = select()
    .from(later)
    .where(
      and(
        is(later.formId, review.formId),
        not(later.isReview),
        compare(later.createdAt, '>', review.createdAt),
      ),
    );
  return exists(
    select()
      .from(review)
      .where(and(is(review.formId, formId), review.isReview, not(exists(addendum)))),
  );
}

/** When the first addendum since its last review came to a form. Null if it was never reviewed. */
export function reopenedAt(formId: Expression<string>) {
  const [note, review] = [rowsOf(Note), rowsOf(Note)];
  const last = select({ at: maxOf(review.createdAt) })
    .from(review)
    .where(and(is(review.formId, formId), review.isReview));
  return select({ at: minOf(note.createdAt) })
    .from(note)
    .where(and(is(note.formId, formId), compare(note.createdAt, '>', scalar(last))));
}

export function lastReview(formId: Expression<string>) {
  const note = rowsOf(Note);
  return select(pick(note, 'revisionId', 'createdAt'))
    .from(note)
    .where(and(is(note.formId, formId), note.isReview))
    .orderBy(note.createdAt, 'desc')
    .limit(1);
}

export function isReplaced(formId: Expression<string>) {
  const [note, revision] = [rowsOf(Note), rowsOf(CompletedForm)];
  return exists(
    select()
      .from(note)
      .innerJoin(revision, joinedOn(is(revision.id, note.revisionId)))
      .where(is(note.formId, formId)),
  );
}

/** Where a form's review stands. Null if it needs none. An addendum reopens one that was closed, but does not undo a return. */
export function standingOf({ id, reviewAt }: Columns<{ id: string; reviewAt: Date | null }>) {
  const review = derived(lastReview(id));
  const isReturned = exists(select().from(review).where(isSet(review.revisionId)));
  return sql<Standing | null>`CASE WHEN ${isNull(reviewAt)} THEN NULL WHEN ${isReplaced(id)} THEN 'replaced'
    WHEN ${isReturned} THEN 'returned' WHEN ${hasReview(id)} THEN 'done' ELSE 'waiting' END`;
}

/** As `lastReview`, of a form's notes, the oldest first. */
export const lastDecision = <One extends Pick<Note, 'isReview'>>(notes: One[]) =>
  notes.findLast(({ isReview }) => isReview);

/** As `hasReview`, of a form's notes, the oldest first. */
export const isReviewed = (notes: Note[]) => notes.at(-1)?.isReview === true;
