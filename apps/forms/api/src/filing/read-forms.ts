import { isAgency } from '@hearth/contracts';
import type { FormRecord } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { is, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { In } from 'typeorm';
import { attachmentsIn, withPhrases } from './completed-document';
import { readDraft } from './drafts';
import { CompletedForm, Note } from './entities';
import { standingOf } from './reviews';
import { replacementOf, returnedFor, revisionIdIn } from './revisions';
import { referenceOf, type Filing, type FormRules } from './rules';
import { getCompleted } from './sight';

export const notesOf = (db: Db, forms: CompletedForm[]) =>
  db.find(Note, { where: { formId: In(forms.map(({ id }) => id)) }, order: { createdAt: 'ASC' } });

const auditRead = (db: Db, visit: HomeVisit, { id, providerId, childId, kind }: CompletedForm) =>
  childId &&
  audit(db, visit, { action: 'child.read', providerId, childId, section: kind, subjectId: id });

/** What only a form that the agency built has. */
async function ofBuilt(db: Db, { form }: FormRules, completed: CompletedForm, notes: Note[]) {
  const given = notes.flatMap(({ answers }) => (answers ? [answers] : []));
  const files = [await attachmentsIn(db, form, completed.answers)];
  for (const answers of given) files.push(await attachmentsIn(db, form.second ?? form, answers));
  const [id, later] = [revisionIdIn(notes), await replacementOf(db, notes)];
  return {
    answers: { ...completed.answers, ...given.at(-1) },
    files: [...new Map(files.flat().map((file) => [file.id, file])).values()],
    revision: id ? { id, reference: later && referenceOf(later) } : undefined,
  };
}

async function readCompleted(db: Db, filing: Filing, visit: HomeVisit, id: string) {
  const form = await getCompleted(db, filing.kind, visit, id);
  const [rules, notes] = [await filing.rulesOf(db, form), await notesOf(db, [form])];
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
    ...(built && (await ofBuilt(db, rules, form, notes))),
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
  return {
    draft,
    completed: null,
    built: (await filing.rulesOf(db, begun)).form.built,
    ...(returned && {
      returned: returned.form.answers,
      returnedBy: { name: returned.note.authorName, note: returned.note.text },
    }),
  };
}
