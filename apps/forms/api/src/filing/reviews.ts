import {
  and,
  compare,
  exists,
  is,
  maxOf,
  minOf,
  not,
  rowsOf,
  scalar,
  select,
} from '@hearth/server/database';
import type { Expression } from 'kysely';
import { Note } from './entities';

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
  const lastReview = select({ at: maxOf(review.createdAt) })
    .from(review)
    .where(and(is(review.formId, formId), review.isReview));
  return select({ at: minOf(note.createdAt) })
    .from(note)
    .where(and(is(note.formId, formId), compare(note.createdAt, '>', scalar(lastReview))));
}

/** As `hasReview`, of a form's notes, the oldest first. */
export const isReviewed = (notes: Note[]) => notes.at(-1)?.isReview === true;
