// A completed form never changes, so one that staff return is replaced by another, under an id that the return has set.
import type { FormKindName } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { CompletedForm, Note } from './entities';
import { getCompleted } from './sight';

/** The form that this id is to replace, and the latest word of staff that returned it. */
export async function returnedFor(db: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const note = await db.findOne(Note, { where: { revisionId: id }, order: { createdAt: 'DESC' } });
  return note && { note, form: await getCompleted(db, kind, visit, note.formId) };
}

export const revisionIdIn = (notes: Note[]) =>
  notes.find(({ revisionId }) => revisionId)?.revisionId ?? undefined;

/** The form that has replaced the one with these notes. */
export async function replacementOf(db: Db, notes: Note[]) {
  const id = revisionIdIn(notes);
  return id ? db.findOneBy(CompletedForm, { id }) : null;
}
