import type { Note } from './entities';

/** A condition on the form `f`: it has a review, and no addendum since. */
export const REVIEWED = `EXISTS (
  SELECT FROM forms.notes review WHERE form_id = f.id AND is_review AND NOT EXISTS (
    SELECT FROM forms.notes WHERE form_id = review.form_id AND NOT is_review AND created_at > review.created_at))`;

/** The same of a form's notes, the oldest first. */
export const isReviewed = (notes: Note[]) => notes.at(-1)?.isReview === true;

/** When the first addendum since its last review came to the form `f`. Null if it was never reviewed. */
export const REOPENED_AT = `(
  SELECT min(created_at) FROM forms.notes WHERE form_id = f.id
    AND created_at > (SELECT max(created_at) FROM forms.notes WHERE form_id = f.id AND is_review))`;

/** How long staff have to review an incident, or what is added to it afterward. */
export const REVIEW_HOURS = 24;
