import { fileIdsOf, isAgency } from '@hearth/contracts';
import { isStaffs, type FormDefinition, type FormRecord } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { is, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { In } from 'typeorm';
import { inSpanish } from '../custom-forms/in-spanish';
import { attachmentsIn, withPhrases } from './completed-document';
import { readDraft } from './drafts';
import { CompletedForm, Note } from './entities';
import { lastDecision, standingOf } from './reviews';
import { replacementOf, returnedFor, revisionIdIn } from './revisions';
import { referenceOf, type Filing, type FormRules } from './rules';
import { getCompleted } from './sight';

export const notesOf = (db: Db, forms: CompletedForm[]) =>
  db.find(Note, { where: { formId: In(forms.map(({ id }) => id)) }, order: { createdAt: 'ASC' } });

const auditRead = (db: Db, visit: HomeVisit, { id, providerId, childId, kind }: CompletedForm) =>
  childId &&
  audit(db, visit, { action: 'child.read', providerId, childId, section: kind, subjectId: id });

/** Why staff returned a colleague's form is not for the family. */
export async function notesShown(
  db: Db,
  { form }: FormRules,
  { caller }: HomeVisit,
  completed: CompletedForm,
) {
  const notes = await notesOf(db, [completed]);
  return isStaffs(form) && !isAgency(caller)
    ? notes.filter(({ revisionId }) => !revisionId)
    : notes;
}

/** What only a form that the agency built has. */
async function ofBuilt(
  db: Db,
  form: FormDefinition,
  { home }: HomeVisit,
  completed: CompletedForm,
  notes: Note[],
) {
  if (!form.built) return {};
  const files = [await attachmentsIn(db, form, completed.answers)];
  for (const { answers } of notes)
    files.push(await attachmentsIn(db, form.second ?? form, answers ?? {}));
  const [id, later, decision] = [
    revisionIdIn(notes),
    await replacementOf(db, notes),
    lastDecision(notes),
  ];
  return {
    answers: { ...completed.answers, ...decision?.answers },
    answer: decision?.blocks,
    spanish: await inSpanish(db, form.built, completed, notes, home.timeZone),
    staffOnly: completed.staffOnly,
    forChecklist: completed.subjectId !== null,
    files: [...new Map(files.flat().map((file) => [file.id, file])).values()],
    revision: id ? { id, reference: later && referenceOf(later) } : undefined,
  };
}

async function readCompleted(db: Db, filing: Filing, visit: HomeVisit, id: string) {
  const form = await getCompleted(db, filing.kind, visit, id);
  const rules = await filing.rulesOf(db, form);
  const notes = await notesShown(db, rules, visit, form);
  await auditRead(db, visit, form);
  const flag = isAgency(visit.caller) ? form.flag : null;
  const row = rowsOf(CompletedForm);
  const { built } = rules.form;
  const completed = {
    ...(await readOne(
      db,
      select({ review: standingOf(row) })
        .from(row)
        .where(is(row.id, id)),
    )),
    ...(await ofBuilt(db, rules.form, visit, form, notes)),
    reference: referenceOf(form),
    document: await withPhrases(db, rules, visit, form, notes, flag),
    amended: notes.length > 0,
    notes: notes.length,
    ownEntry: form.authorId === visit.caller.id,
    flag,
  };
  return { draft: null, built, completed };
}

/** A draft, a completed form, or the answers of a returned form that this id is to replace. */
export async function readForm(
  db: Db,
  filing: Filing,
  visit: HomeVisit,
  id: string,
): Promise<FormRecord> {
  const draft = await readDraft(db, filing.kind, visit, id);
  const isOpen = draft || !(await db.existsBy(CompletedForm, { id }));
  const returned = isOpen ? await returnedFor(db, filing.kind, visit, id) : null;
  const begun = draft ?? returned?.form;
  if (!begun) return readCompleted(db, filing, visit, id);
  if (returned && !draft) await auditRead(db, visit, returned.form);
  const { built, fields } = (await filing.rulesOf(db, begun)).form;
  return {
    draft,
    completed: null,
    built,
    ...(returned && {
      returned: returned.form.answers,
      returnedFiles: await db.findBy(StoredFile, {
        id: In(fileIdsOf(fields, returned.form.answers)),
      }),
      returnedBy: { name: returned.note.authorName, note: returned.note.text },
    }),
  };
}
