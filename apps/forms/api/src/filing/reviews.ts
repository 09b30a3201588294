import type { Standing } from '@hearth/forms-contract';
import {
  and,
  compare,
  exists,
  is,
  isNull,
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
  const lastReview = select({ at: maxOf(review.createdAt) })
    .from(review)
    .where(and(is(review.formId, formId), review.isReview));
  return select({ at: minOf(note.createdAt) })
    .from(note)
    .where(and(is(note.formId, formId), compare(note.createdAt, '>', scalar(lastReview))));
}

export function lastNote(formId: Expression<string>) {
  const note = rowsOf(Note);
  return select(pick(note, 'isReview', 'revisionId', 'createdAt'))
    .from(note)
    .where(is(note.formId, formId))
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

/** Where a form's review stands. Null if it needs none. */
export function standingOf({ id, reviewAt }: Columns<{ id: string; reviewAt: Date | null }>) {
  const note = rowsOf(Note);
  const byLastNote = select({
    standing: sql`CASE WHEN ${not(note.isReview)} THEN 'waiting' WHEN ${isNull(note.revisionId)} THEN 'done' ELSE 'returned' END`,
  })
    .from(note)
    .where(is(note.formId, id))
    .orderBy(note.createdAt, 'desc')
    .limit(1);
  return sql<Standing | null>`CASE WHEN ${isNull(reviewAt)} THEN NULL WHEN ${isReplaced(id)} THEN 'replaced' ELSE coalesce(${byLastNote}, 'waiting') END`;
}

/** As `hasReview`, of a form's notes, the oldest first. */
export const isReviewed = (notes: Note[]) => notes.at(-1)?.isReview === true;
