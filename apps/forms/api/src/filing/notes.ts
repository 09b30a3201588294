import { isDeepStrictEqual } from 'node:util';
import type { Translate } from '@hearth/contracts';
import { addendumFields, type Addendum, type Review } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { changedSinceSent, found, Problem } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';
import { takeForm } from './drafts';
import { Note, type CompletedForm } from './entities';
import { notesOf } from './read-forms';
import { isReviewed } from './reviews';
import type { FormRules } from './rules';
import { tellWorker } from './tell-worker';

type NewNote = Pick<Note, 'id' | 'text' | 'photoIds' | 'isReview'>;

async function wasSent(tx: Db, formId: string, { id, text, photoIds }: NewNote): Promise<boolean> {
  const earlier = await tx.findOneBy(Note, { id });
  if (!earlier) return false;
  if (isDeepStrictEqual([earlier.formId, earlier.text, earlier.photoIds], [formId, text, photoIds]))
    return true;
  throw changedSinceSent();
}

async function saveNote(tx: Db, visit: HomeVisit, form: CompletedForm, note: NewNote) {
  const { id: formId, providerId, childId, kind } = form;
  await tx.insert(Note, {
    ...note,
    formId,
    authorId: visit.caller.id,
    authorName: visit.caller.name,
    // Read under the form's lock, so that notes are in the order in which they were let in.
    createdAt: () => 'clock_timestamp()',
  });
  await audit(tx, visit, {
    action: note.isReview ? 'form.review' : 'form.addendum',
    providerId,
    childId,
    section: kind,
    subjectId: formId,
  });
}

/** Adds to a completed form. One that was reviewed then waits for a review again. */
export async function addAddendum(
  tx: Db,
  { form, reopened }: FormRules,
  visit: HomeVisit,
  formId: string,
  { id, text, photoIds = [] }: Addendum,
) {
  const completed = found((await takeForm(tx, form, visit, formId)).completed);
  const note = { id, text, photoIds, isReview: false };
  if (await wasSent(tx, formId, note)) return;
  await checkFields(tx, addendumFields(form.kind), visit, { photoIds });

  const reopens = isReviewed(await notesOf(tx, [completed]));
  await saveNote(tx, visit, completed, note);
  if (reopens) await reopened?.(tx, formId, id);

  const told = (t: Translate) =>
    [
      t('{{name}} wrote:', { name: visit.caller.name }),
      text,
      ...(photoIds.length > 0
        ? [t('Photos in the portal: {{photos}}', { photos: photoIds.length })]
        : []),
    ].join('\n');
  const subject = reopens
    ? 'Please review the addendum to {{noun, term}} {{reference}}'
    : 'Addendum to {{noun, term}} {{reference}}';
  await tellWorker(tx, visit, completed, subject, told);
}

/** Closes a form, with all that has been added to it. */
export async function addReview(
  tx: Db,
  { form }: FormRules,
  visit: HomeVisit,
  formId: string,
  { id, text, notesSeen }: Review,
) {
  const completed = found((await takeForm(tx, form, visit, formId)).completed);
  const note = { id, text, photoIds: [], isReview: true };
  if (await wasSent(tx, formId, note)) return;

  const notes = await notesOf(tx, [completed]);
  if (!completed.reviewAt || isReviewed(notes))
    throw new Problem(409, 'This form is not waiting for a review.');
  if (completed.authorId === visit.caller.id)
    throw new Problem(403, 'You entered this form, so another staff member must review it.');
  if (notesSeen !== undefined && notesSeen < notes.length)
    throw new Problem(
      409,
      'Something was added to this form while you were reading. Read it under “Added later”, then close the form.',
    );
  await saveNote(tx, visit, completed, note);
}
