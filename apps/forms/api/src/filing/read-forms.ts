import { isAgency } from '@hearth/contracts';
import {
  formKinds,
  type FormKindName,
  type FormQuery,
  type FormRecord,
  type FormSummary,
} from '@hearth/forms-contract';
import { caseInReach, nameKnownTo, reachesCase, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  coalesce,
  columnNamed,
  countedPage,
  derived,
  is,
  iso,
  isSet,
  NULL,
  offsetOf,
  onlyIf,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  unionAll,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { sql, type Expression } from 'kysely';
import { In } from 'typeorm';
import { withPhrases } from './completed-document';
import { draftInReach, isInSight, readDraft } from './drafts';
import { CompletedForm, Note, StoredDraft } from './entities';
import { hasReview, isReviewed } from './reviews';
import { referenceOf, type FormRules } from './rules';

function summaryEntries({ entity, summary }: FormRules, id: Expression<string>) {
  if (!summary) return sql<string[] | null>`NULL::text[]`;
  const answers = rowsOf(entity);
  return scalar(
    select({ entries: columnNamed<string[]>(answers, summary) })
      .from(answers)
      .where(is(answers.id, id)),
  );
}

/** Drafts first, then the newest. A home has hundreds of logs, so the index alone orders and counts them. */
export async function listForms(
  db: Db,
  rules: FormRules,
  { home, reach }: HomeVisit,
  query: FormQuery,
) {
  const { kind } = rules.form;
  const [form, draft] = [rowsOf(CompletedForm), rowsOf(StoredDraft)];
  const wanted = (one: Table<{ providerId: string; kind: FormKindName; childId: string | null }>) =>
    and(
      is(one.providerId, home.id),
      is(one.kind, kind),
      query.child && is(one.childId, query.child),
    );
  const drafted = and(wanted(draft), isInSight(draft), draftInReach(reach, draft));
  const completed = and(wanted(form), caseInReach(reach, form));
  const offset = offsetOf(query);
  const newest = select({
    ...pick(form, 'id', 'childId', 'number', 'date', 'time', 'summary', 'reviewAt'),
    entered: form.createdAt,
  })
    .from(form)
    .where(completed)
    .orderBy(form.date, 'desc')
    .orderBy(form.createdAt, 'desc')
    .limit(offset + query.pageSize);
  const drafts = select({
    ...pick(draft, 'id', 'childId'),
    number: NULL,
    date: draft.date,
    time: NULL,
    summary: NULL,
    reviewAt: NULL,
    entered: draft.savedAt,
  })
    .from(draft)
    .where(drafted);
  const one = derived(unionAll(newest, drafts));
  const items: FormSummary[] = await readAll(
    db,
    select({
      ...pick(one, 'id', 'date', 'time', 'summary'),
      reference: sql<string | null>`${formKinds[kind].letter}::text || '-' || ${one.number}`,
      summaryEntries: coalesce(summaryEntries(rules, one.id), sql<string[]>`'{}'`),
      enteredAt: iso(one.entered),
      childName: nameKnownTo(home.id, one.childId),
      review: onlyIf(
        isSet(one.reviewAt),
        sql<'done' | 'waiting'>`CASE WHEN ${hasReview(one.id)} THEN 'done' ELSE 'waiting' END`,
      ),
      openRequestId: openRequestOn(one.id, home.id),
    })
      .from(one)
      .orderBy(isSet(one.number))
      .orderBy(one.date, 'desc')
      .orderBy(one.entered, 'desc')
      .limit(query.pageSize)
      .offset(offset),
  );
  return countedPage(
    db,
    unionAll(select().from(form).where(completed), select().from(draft).where(drafted)),
    items,
    query,
  );
}

export async function getCompleted(
  db: Db,
  kind: FormKindName,
  { home, reach }: HomeVisit,
  id: string,
) {
  const form = found(await db.findOneBy(CompletedForm, { id, kind, providerId: home.id }));
  if (!reachesCase(reach, home.id, form.childId)) throw notFound();
  return form;
}

export const notesOf = (db: Db, forms: CompletedForm[]) =>
  db.find(Note, { where: { formId: In(forms.map(({ id }) => id)) }, order: { createdAt: 'ASC' } });

export async function readForm(
  db: Db,
  rules: FormRules,
  visit: HomeVisit,
  id: string,
): Promise<FormRecord> {
  const { kind } = rules.form;
  const draft = await readDraft(db, kind, visit, id);
  if (draft) return { draft, completed: null };
  const form = await getCompleted(db, kind, visit, id);
  const notes = await notesOf(db, [form]);
  await audit(db, visit, {
    action: 'child.read',
    providerId: form.providerId,
    childId: form.childId,
    section: kind,
    subjectId: id,
  });
  const flag = isAgency(visit.caller) ? form.flag : null;
  return {
    draft: null,
    completed: {
      reference: referenceOf(form),
      document: await withPhrases(db, rules, visit, form, notes, flag),
      amended: notes.length > 0,
      notes: notes.length,
      ownEntry: form.authorId === visit.caller.id,
      review: form.reviewAt && (isReviewed(notes) ? 'done' : 'waiting'),
      flag,
    },
  };
}
