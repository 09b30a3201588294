import { isDeepStrictEqual } from 'node:util';
import { fileIdsOf, phrased, type Translate, type Values } from '@hearth/contracts';
import { addendumFields, secondTurn, type Addendum, type Review } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { changedSinceSent, found, idInUse, Problem, refuse } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';
import { checkAnswers } from './answers';
import { answerBlocks } from './completed-document';
import { requireFiller, takeForm } from './drafts';
import { CompletedForm, Note, StoredDraft } from './entities';
import { notesOf } from './read-forms';
import { isReviewed, lastDecision } from './reviews';
import { replacementOf, revisionIdIn } from './revisions';
import { referenceOf, type Filing } from './rules';
import { tellAuthor, tellWorker } from './notices';

type NewNote = Pick<Note, 'id' | 'text' | 'photoIds' | 'isReview' | 'answers'> & Partial<Note>;

const said = ({ text, photoIds, answers, revisionId }: NewNote) => [
  ...[text, photoIds, answers],
  Boolean(revisionId),
];

async function wasSent(tx: Db, formId: string, note: NewNote): Promise<boolean> {
  const earlier = await tx.findOneBy(Note, { id: note.id });
  if (!earlier) return false;
  if (earlier.formId === formId && isDeepStrictEqual(said(earlier), said(note))) return true;
  throw changedSinceSent();
}

/** A completed form, locked, with its notes and its rules. */
async function takeCompleted(tx: Db, filing: Filing, visit: HomeVisit, id: string) {
  const completed = found((await takeForm(tx, filing.kind, visit, id)).completed);
  const notes = await notesOf(tx, [completed]);
  return { completed, notes, rules: await filing.rulesOf(tx, completed) };
}

async function refuseReplaced(tx: Db, notes: Note[]): Promise<void> {
  const later = await replacementOf(tx, notes);
  if (!later) return;
  const reference = referenceOf(later);
  throw new Problem(409, phrased('This form has been replaced by {{reference}}.', { reference }));
}

async function saveNote(tx: Db, visit: HomeVisit, form: CompletedForm, note: NewNote) {
  const { id: formId, providerId, childId, kind } = form;
  await tx.insert<object>(Note, {
    ...note,
    formId,
    authorId: visit.caller.id,
    authorName: visit.caller.name,
    // Read under the form's lock, so that notes are in the order in which they were let in.
    createdAt: () => 'clock_timestamp()',
  });
  const reviewed = note.revisionId ? 'form.return' : 'form.review';
  await audit(tx, visit, {
    action: note.isReview ? reviewed : 'form.addendum',
    providerId,
    childId,
    section: kind,
    subjectId: formId,
  });
}

/** Adds to a completed form. One that was reviewed then waits for a review again. */
export async function addAddendum(
  tx: Db,
  filing: Filing,
  visit: HomeVisit,
  formId: string,
  { id, text, photoIds = [] }: Addendum,
) {
  const { completed, notes, rules } = await takeCompleted(tx, filing, visit, formId);
  const note = { id, text, photoIds, answers: null, isReview: false };
  requireFiller(rules.form, visit);
  if (await wasSent(tx, formId, note)) return;
  if (completed.subjectId)
    throw new Problem(
      409,
      'This form was sent for a license, so nothing can be added. Send it again, or write to your worker.',
    );
  await refuseReplaced(tx, notes);
  await checkFields(tx, addendumFields(filing.kind), visit, { photoIds });

  const reopens = isReviewed(notes) && !lastDecision(notes)?.revisionId;
  await saveNote(tx, visit, completed, note);
  if (reopens) await rules.reopened?.(tx, formId, id);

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

/**
 * Closes a form, with all that has been added to it. One that the agency built may also be answered or
 * returned, and whoever has seen all its notes may decide it again.
 */
export async function addReview(
  tx: Db,
  filing: Filing,
  visit: HomeVisit,
  formId: string,
  { id, text, notesSeen, returns, answers: sent = {} }: Review,
) {
  const { completed, notes, rules } = await takeCompleted(tx, filing, visit, formId);
  const turn = returns ? undefined : secondTurn(rules.form, completed.answers);
  const earlier = notes.flatMap(({ answers }) => fileIdsOf(turn?.fields ?? {}, answers ?? {}));
  const answers = turn ? await checkAnswers(tx, turn.fields, visit, sent as Values, earlier) : null;
  const revisionId = returns ? (revisionIdIn(notes) ?? id) : null;
  const note = { id, text, photoIds: [], answers, revisionId, isReview: true };
  if (await wasSent(tx, formId, note)) return;
  await refuseReplaced(tx, notes);

  const decidesAgain = rules.form.built && notesSeen !== undefined;
  if (!completed.reviewAt || (isReviewed(notes) && !decidesAgain))
    throw new Problem(409, 'This form is not waiting for a review.');
  if (completed.authorId === visit.caller.id)
    throw new Problem(403, 'You entered this form, so another staff member must review it.');
  if (notesSeen !== undefined && notesSeen < notes.length)
    throw new Problem(
      409,
      'Something was added to this form while you were reading. Read it under “Added later”, then close the form.',
    );
  if (returns && !text) throw refuse('text', 'Say what should be changed');
  if (
    returns &&
    ((await tx.existsBy(CompletedForm, { id })) || (await tx.existsBy(StoredDraft, { id })))
  )
    throw idInUse();

  const blocks = turn && answers ? await answerBlocks(tx, turn, answers) : [];
  await saveNote(tx, visit, completed, { ...note, blocks });
  if (rules.form.built) await tellAuthor(tx, visit, rules.form, completed, note);
}
