import type { FormNote } from '@hearth/contracts';
import { audit, changedSinceSent, found, Problem, type Db, type HomeVisit } from '@hearth/server';
import { takeForm } from './drafts';
import { Note } from './entities';
import type { FormRules } from './rules';
import { tellWorker } from './tell-worker';

/** Adds an addendum, or the review that closes a form. */
export async function addNote(
  tx: Db,
  { form }: FormRules,
  visit: HomeVisit,
  formId: string,
  note: FormNote,
  isReview: boolean,
) {
  const { caller } = visit;
  const completed = found((await takeForm(tx, form, visit, formId)).completed);
  const earlier = await tx.findOneBy(Note, { id: note.id });
  if (earlier?.formId === formId && earlier.text === note.text) return;
  if (earlier) throw changedSinceSent();
  if (isReview && (!completed.reviewAt || (await tx.existsBy(Note, { formId, isReview }))))
    throw new Problem(409, 'This form is not waiting for a review.');
  if (isReview && completed.authorId === caller.id)
    throw new Problem(403, 'You entered this form, so another staff member must review it.');

  await tx.insert(Note, {
    ...note,
    formId,
    isReview,
    authorId: caller.id,
    authorName: caller.name,
  });
  const { providerId, childId, kind } = completed;
  await audit(tx, visit, {
    action: isReview ? 'form.review' : 'form.addendum',
    providerId,
    childId,
    section: kind,
    subjectId: formId,
  });
  if (!isReview)
    await tellWorker(
      tx,
      visit,
      completed,
      'Addendum to {{noun, term}} {{reference}}',
      (t) => `${t('{{name}} wrote:', { name: caller.name })}\n${note.text}`,
    );
}
